"""Slips of the thumb."""

import re
from functools import cache

from babel import Locale
from rapidfuzz.distance import OSA

from decks.judging.terms import AnswerRules, Judgement, Key, Reason, accepted, doubted, rejected
from decks.judging.words import plain, words

# In a shorter word, one letter makes another word: Au and Ag, Iran and Iraq.
SHORTEST_WITH_SLIP = 5
SHORTEST_WITH_SURE_SLIP = 8
# What tells "World War I" from "World War II", and "Vitamin C" from "Vitamin D".
TELLING = re.compile(r".*\d.*|[ivx]+|.[+#♯♭]*")


def judge(given: str, key: Key, rules: AnswerRules) -> Judgement | None:
    if not rules.typos:
        return None
    typed = plain(given)
    right = min((key.answer, *key.accept), key=lambda answer: OSA.distance(typed, plain(answer)))
    length, slips = len(plain(right)), OSA.distance(typed, plain(right))
    if length < SHORTEST_WITH_SLIP or slips > min(3, length // 4) or _told(given) != _told(right):
        return None
    if typed in countries():
        return rejected(Reason.OTHER_PLACE)
    wrong = (OSA.distance(typed, plain(other)) for other in key.distractors + key.reject)
    if min(wrong, default=slips + 1) <= slips:
        return doubted(Reason.MAYBE_SLIP, guess=False)
    if slips == 1 and length >= SHORTEST_WITH_SURE_SLIP and typed[0] == plain(right)[0]:
        return accepted(Reason.SLIP)
    return doubted(Reason.MAYBE_SLIP, guess=slips == 1)


def _told(answer: str) -> list[str]:
    return [word for word in words(answer) if TELLING.fullmatch(word)]


@cache
def countries() -> frozenset[str]:
    names = [*Locale("en").territories.values(), *Locale("tr").territories.values()]
    return frozenset(map(plain, names))
