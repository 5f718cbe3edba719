"""Numbers: the same amount, or one within the agreed tolerance."""

import re
from fractions import Fraction

from decks.judging.amounts import Amount, amount_in
from decks.judging.hearing import Hearing
from decks.judging.numerals import roman
from decks.judging.phrases import Phrase, read
from decks.judging.terms import Judgement, Reason, accepted, doubted, rejected
from decks.judging.units import DEGREES, TEMPERATURES, Unit, units
from decks.judging.vocabulary import TELLING
from decks.terms import Kind

ASKS_FOR_AN_AMOUNT = re.compile(r"\bhow (?!d[oi]|[iw]a?s)\w+|\bkac(?:tir|ta)?\b|\bne kadar")
ORDINAL = re.compile(r"\b(?:first|third|\w+(?:[fxn]|gh|ur)th|\d+(?:st|nd|rd|th)) ", re.I)
LARGEST_IN_A_NAME = 100_000
ROUNDING = Fraction(1, 40)  # what a conversion, or an "about", may lose


def judge(typed: Phrase, right: Phrase, hearing: Hearing) -> Judgement | None:
    meant = amount_in(right.words, hearing.language)
    if meant is None or _is_a_name(meant, right, hearing):
        return None
    if (given := typed_amount(typed, hearing.language)) is None:
        return None
    ruled = _by_size(given, meant, hearing)
    unknown = [word for word in given.rest if not (word in meant.rest or hearing.mentions(word))]
    if ruled.guess and TELLING.intersection(meant.rest) != TELLING.intersection(given.rest):
        return doubted(Reason.PARTLY, guess=False)  # "over 100" is not 100
    if ruled.guess and given.rest and ORDINAL.search(typed.text) and not ORDINAL.search(right.text):
        return doubted(Reason.MAYBE_REWORDED, guess=False)  # the third book is not three books
    if ruled.guess and unknown:
        return doubted(Reason.MORE_WORDS, guess=len(unknown) == 1 and not meant.rest)
    return ruled


def typed_amount(typed: Phrase, language: str) -> Amount | None:
    if found := amount_in(typed.words, language):
        return found
    if value := roman(typed.plain):
        return Amount((Fraction(value),), None, ())
    other = "en" if language == "tr" else "tr"
    found = amount_in(read(typed.text, other).words, other)
    return found if found and not found.rest else None


def _is_a_name(meant: Amount, right: Phrase, hearing: Hearing) -> bool:
    """Apollo 11 has no amount, and 12 Angry Men no unit."""
    if hearing.key.kind == Kind.NUMBER:
        return False
    if not (meant.rest or right.has_number):
        return True
    is_counted = right.has_number and meant.readings[0] > LARGEST_IN_A_NAME
    return bool(meant.rest) and not (is_counted or hearing.asks(ASKS_FOR_AN_AMOUNT))


def _by_size(given: Amount, meant: Amount, hearing: Hearing) -> Judgement:
    scale = _scale(given.unit, meant.unit or (given.unit and _unit_asked(given.unit, hearing)))
    if scale is None:
        return rejected(Reason.OTHER_UNIT)
    right = meant.readings[0]
    if any(value * scale == right for value in given.readings):
        return accepted(Reason.SAME_NUMBER)
    off = abs(given.readings[0] * scale - right)
    if off and off * 100 <= abs(right) * Fraction(str(hearing.rules.number_tolerance)):
        return accepted(Reason.NEAR_ENOUGH)
    is_rough = scale != 1 or meant.is_rough
    if off <= abs(right) * ROUNDING and (is_rough or _is_rounded(given.readings[0], right)):
        return doubted(Reason.LESS_EXACT, guess=is_rough)
    return rejected(Reason.OTHER_UNIT if right in given.readings else Reason.OTHER_NUMBER)


def _is_rounded(given: Fraction, right: Fraction) -> bool:
    """3.14 for 3.1416, or the other way round."""
    if given.denominator == 1 or right.denominator == 1:
        return False
    return any(round(a, n) == b for a, b in ((given, right), (right, given)) for n in range(1, 6))


def _unit_asked(given: Unit, hearing: Hearing) -> Unit | None:
    """The unit of a bare number, where the question names one like the player's."""
    named = [units()[word] for word in hearing.question.words if len(word) > 1 and word in units()]
    alike = [unit for unit in named if _sort(unit) == _sort(given)]
    if hearing.language == "tr":  # "Bir ton kaç kilogramdır?", but "How many kilos in a ton?"
        alike.reverse()
    return alike[0] if alike else None


def _sort(unit: Unit) -> str:
    return "temperature" if unit.measures in TEMPERATURES else unit.measures


def _scale(given: Unit | None, meant: Unit | None) -> Fraction | None:
    if given is None or meant is None:
        return Fraction(1)
    if DEGREES in (given, meant) and "temperature" in (_sort(given), _sort(meant)):
        return Fraction(1)
    return given.size / meant.size if given.measures == meant.measures else None
