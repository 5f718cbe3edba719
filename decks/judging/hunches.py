"""Partly matching answers that are mostly right. These move the guess, never the verdict."""

import re

from decks.judging import known
from decks.judging.hearing import Hearing
from decks.judging.pairing import Pairing
from decks.judging.phrases import Phrase
from decks.judging.spare import tells
from decks.judging.spelling import Likeness
from decks.judging.vocabulary import SMALL

ASKS_WHERE = re.compile(r"^where\b|\bnere[dy]")
WITHIN = re.compile(r", | in | of ")
IN_BRACKETS = re.compile(r"[^()]+\(([^()]+)\)\W*")


def is_likely(paired: Pairing, typed: Phrase, right: Phrase, hearing: Hearing) -> bool:
    if paired.weakest < Likeness.SLIP:
        return False
    if paired.missing and not paired.extra:
        return _is_the_heart(typed, right)
    if paired.extra and not paired.missing:
        return _is_within_the_place(typed, right, hearing) or _has_its_sign(typed, right)
    return False


def _is_the_heart(typed: Phrase, right: Phrase) -> bool:
    """English describes first and names last: “a Victorian pillar box” is a pillar box."""
    own = [word for word in typed.words if word not in SMALL]
    before = right.words[: -len(typed.words)]
    is_the_end = right.words[len(before) :] == typed.words
    return is_the_end and len(own) > 1 and not tells(before[-1])


def _is_within_the_place(typed: Phrase, right: Phrase, hearing: Hearing) -> bool:
    """“Evanston, Illinois” is in Illinois; “Peru, Chile” is two guesses."""
    *inner, outer = (hearing.read(part).plain for part in WITHIN.split(typed.text))
    is_of_its_sort = outer in known.names() and not known.names().isdisjoint(inner)
    return (
        len(inner) == 1 and outer == right.plain and hearing.asks(ASKS_WHERE) and not is_of_its_sort
    )


def _has_its_sign(typed: Phrase, right: Phrase) -> bool:
    """As in “carbon (C)”."""
    sign = IN_BRACKETS.fullmatch(typed.text)
    return bool(sign and len(sign[1]) <= 2 and sign[1][0].lower() == right.plain[0])
