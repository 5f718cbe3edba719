"""The surname rule."""

import re

from rapidfuzz import fuzz

from decks.judging import spelling
from decks.judging.terms import AnswerRules, Judgement, Key, Reason, accepted, doubted, rejected
from decks.judging.words import plain, words
from decks.terms import Kind

ASKS_FOR_A_PERSON = re.compile(
    r"\b(?:who|whom|whose|kim|kimdir|kimin|kimdi|kime|kimindir)\b"
    r"|\b(?:which|what) (?:\w+ ){0,2}(?:actor|actress|artist|author|composer|director|inventor"
    r"|novelist|painter|philosopher|player|poet|president|scientist|singer|writer)\b"
)
PARTICLES = {"al", "bin", "da", "de", "del", "der", "di", "du", "el", "la", "le", "van", "von"}
AFTER_THE_NAME = {"jr", "sr", "bey", "pasa", "pasha", "efendi", "hanim", "celebi", "reis"}
RESPELLING = 50  # of 100 in likeness
REGNAL_NUMBER = re.compile(r"[ivx]+|\d+")


def judge(given: str, key: Key, rules: AnswerRules) -> Judgement | None:
    if key.kind not in ("", Kind.PERSON):
        return None
    names = _spellings_of_surname(key)
    if plain(given) in names:
        return _surname_alone(plain(given), key, rules)
    if not (names and rules.surname and is_person(key)):
        return None
    return spelling.judge(
        given, Key(names[0], accept=tuple(names), reject=_wrong_surnames(key)), rules
    )


def _spellings_of_surname(key: Key) -> list[str]:
    """Also from a variant that respells it, as "Lui Pastör" does; a nickname has none."""
    own = surnames(key.answer)
    others = (name for variant in key.accept for name in surnames(variant))
    return own + [name for name in others if own and fuzz.ratio(name, own[-1]) >= RESPELLING]


def _wrong_surnames(key: Key) -> tuple[str, ...]:
    return tuple(name for wrong in key.distractors + key.reject for name in surnames(wrong))


def _surname_alone(surname: str, key: Key, rules: AnswerRules) -> Judgement | None:
    if not is_person(key):
        return None
    if not rules.surname:
        return rejected(Reason.WHOLE_NAME_NEEDED)
    # Where the question or a wrong option has the same surname, it shows no knowledge.
    if surname in _wrong_surnames(key) or surname in words(key.question):
        return doubted(Reason.MAYBE_SURNAME, guess=False)
    return accepted(Reason.SURNAME)


def is_person(key: Key) -> bool:
    if key.kind:
        return key.kind == Kind.PERSON
    parts = key.answer.split()
    is_name = all(part[0].isupper() or part in PARTICLES for part in parts) and len(parts) <= 4
    asks = ASKS_FOR_A_PERSON.search(" ".join(words(key.question)))
    return is_name and parts[0] != "The" and asks is not None


def surnames(name: str) -> list[str]:
    """Vincent van Gogh is "Gogh" or "van Gogh". Henry VIII has no surname."""
    parts = [part for part in map(plain, name.split()) if part and part not in AFTER_THE_NAME]
    if len(parts) < 2 or any(REGNAL_NUMBER.fullmatch(part) for part in (parts[0], parts[-1])):
        return []
    first = len(parts) - 1
    while first > 1 and parts[first - 1] in PARTICLES:
        first -= 1
    return ["".join(parts[start:]) for start in range(first, len(parts))]
