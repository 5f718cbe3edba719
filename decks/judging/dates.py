"""Years and dates: in any usual order, and with no tolerance."""

import re

from decks.judging.hearing import Hearing
from decks.judging.numerals import roman
from decks.judging.phrases import Phrase, read
from decks.judging.terms import Judgement, Reason, accepted, doubted, rejected
from decks.judging.times import When, days_in_figures, readings
from decks.judging.vocabulary import TELLING
from decks.terms import Kind

ASKS_FOR_A_YEAR = re.compile(
    r"\b(?:what|which) year\b|\bhangi (?:yil|sene)|\bkac (?:yilinda|senes)"
)
ASKS_FOR_A_DAY = re.compile(r"\b(?:what|which|exact) (?:date|day)\b|\bhangi (?:tarih|gun)")
ASKS_WHEN = re.compile(rf"^when\b|\bne zaman\b|{ASKS_FOR_A_YEAR.pattern}")
ASKS_HOW_MANY = re.compile(r"\bhow (?:many|much|long|tall|high|far|deep)\b|\bkac(?:tir)?\b")
LIKE_A_YEAR = range(1000, 2100)


def judge(typed: Phrase, right: Phrase, hearing: Hearing) -> Judgement | None:
    if hearing.key.kind == Kind.NUMBER:
        return None
    if (
        typed.whole.isdecimal()
        and right.whole.isdecimal()
        and _plainly_differ(typed, right, hearing)
    ):
        return rejected(Reason.OTHER_NUMBER)
    meant = next(iter(readings(right.words, hearing.language)), None)
    if meant is None or not _is_a_time(meant, right, hearing):
        return None
    days = days_in_figures(typed.words, hearing.language) if meant.day else []
    rulings = [
        _compared(given, meant, hearing) for given in days or _typed(typed, hearing.language)
    ]
    return max(rulings, key=lambda ruled: ruled.guess, default=None)


def _plainly_differ(typed: Phrase, right: Phrase, hearing: Hearing) -> bool:
    """Two bare numbers are the commonest case, and need no reading."""
    return not hearing.rules.number_tolerance and typed.whole.lstrip("0") != right.whole.lstrip("0")


def _is_a_time(meant: When, right: Phrase, hearing: Hearing) -> bool:
    if hearing.key.kind in (Kind.YEAR, Kind.DATE):
        return True
    if meant.rest:  # "2001: A Space Odyssey" is none
        return hearing.asks(ASKS_WHEN) and bool(meant.month or _looks_like_one(meant))
    if meant.era == "bc" and "bc" not in right.words:
        return False  # -40 is a number
    if meant.month or meant.era or len(meant.years or ()) > 1 or hearing.asks(ASKS_WHEN):
        return True
    return _looks_like_one(meant) and not hearing.asks(ASKS_HOW_MANY)


def _looks_like_one(meant: When) -> bool:
    return bool(meant.years and (meant.years[0] in LIKE_A_YEAR or len(meant.years) > 1))


def _typed(typed: Phrase, language: str) -> list[When]:
    if found := readings(typed.words, language):
        return found
    if year := roman(typed.plain):
        return readings((str(year),), language)
    other = "en" if language == "tr" else "tr"
    return [when for when in readings(read(typed.text, other).words, other) if not when.rest]


def _compared(given: When, meant: When, hearing: Hearing) -> Judgement:
    if _contradict(given, meant):
        return rejected(Reason.OTHER_DATE if meant.month else Reason.OTHER_NUMBER)
    ruled = _by_exactness(given, meant, hearing)
    unknown = [word for word in given.rest if not (word in meant.rest or hearing.mentions(word))]
    if unknown and ruled.guess:
        ruled = doubted(Reason.MORE_WORDS, guess=len(unknown) == 1 and unknown[0] not in TELLING)
    return hearing.as_spelt(given.spelling, ruled)


def _contradict(given: When, meant: When) -> bool:
    if given.era == "bc" != meant.era or (given.era == "ad" and meant.era == "bc"):
        return True
    days = (given.month, meant.month), (given.day, meant.day)
    if any(a and b and a != b for a, b in days):
        return True
    if given.years and meant.years:
        return given.years[0] not in meant.years and meant.years[0] not in given.years
    return not (given.month and meant.month)


def _by_exactness(given: When, meant: When, hearing: Hearing) -> Judgement:
    if given.years and meant.years and given.years != meant.years:
        is_finer = len(given.years) < len(meant.years)
        return doubted(Reason.MORE_EXACT if is_finer else Reason.LESS_EXACT, guess=is_finer)
    if meant.era == "bc" != given.era and not hearing.mentions("bc"):
        return doubted(Reason.LESS_EXACT, guess=True)
    if meant.years and not given.years and not hearing.mentions(str(meant.years[0])):
        return doubted(Reason.LESS_EXACT, guess=True)
    if given.years and not meant.years and not hearing.mentions(str(given.years[0])):
        return doubted(Reason.MORE_EXACT, guess=True)
    if not all(word in given.rest or hearing.mentions(word) for word in meant.rest):
        return doubted(Reason.LESS_EXACT, guess=True)  # "before 1890" is not 1890
    if (given.month, given.day) == (meant.month, meant.day) or hearing.asks(ASKS_FOR_A_YEAR):
        return accepted(Reason.SAME_DATE)
    if given.month >= meant.month and given.day >= meant.day:
        is_year = hearing.key.kind == Kind.YEAR
        return accepted(Reason.SAME_DATE) if is_year else doubted(Reason.MORE_EXACT, guess=True)
    wants_the_day = hearing.key.kind == Kind.DATE or hearing.asks(ASKS_FOR_A_DAY)
    return doubted(Reason.LESS_EXACT, guess=not wants_the_day)
