import re
from decimal import Decimal

from decks.judging.terms import AnswerRules, Judgement, Key, Reason, accepted, rejected
from decks.judging.words import words
from decks.terms import Kind

GROUPED = re.compile(r"-?[1-9]\d{0,2}(?:([.,])\d{3})(?:\1\d{3})*")


def judge(given: str, key: Key, rules: AnswerRules) -> Judgement | None:
    typed, unit = quantity(given, key.language)
    right, right_unit = quantity(key.answer, key.language)
    if typed is None or right is None or unit not in ((), right_unit):
        return None
    # "Apollo 11" has no amount, and "7 Samurai" no unit: only a number may drop its words.
    if unit != right_unit and key.kind != Kind.NUMBER:
        return None
    if typed == right:
        return accepted(Reason.SAME)
    allowed = abs(right) * Decimal(str(rules.number_tolerance)) / 100
    if not is_year(key) and abs(typed - right) <= allowed:
        return accepted(Reason.NEAR_ENOUGH)
    return rejected(Reason.OTHER_NUMBER)


def is_year(key: Key) -> bool:
    if key.kind:
        return key.kind != Kind.NUMBER
    asks_for_one = {"year", "when", "yil", "yilda", "yilinda"} & set(words(key.question))
    return bool(asks_for_one or re.fullmatch(r"1\d{3}|20\d\d", key.answer))


def quantity(text: str, language: str) -> tuple[Decimal | None, tuple[str, ...]]:
    """The number that the text starts with, and the words after it."""
    first, *rest = words(text) or [""]
    grouped = GROUPED.fullmatch(first)
    # 1.500 is fifteen hundred in Turkish, and one and a half in English.
    if grouped and (
        grouped[1] == ("." if language == "tr" else ",") or first.count(grouped[1]) > 1
    ):
        first = first.replace(grouped[1], "")
    if re.fullmatch(r"-?[0-9]+(?:[.,][0-9]+)?", first):
        return Decimal(first.replace(",", ".")), tuple(rest)
    return None, ()
