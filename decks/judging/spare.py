"""Which words a player may leave out of an answer, and which they may add."""

import re

from decks.judging import known
from decks.judging.acronyms import stands_for
from decks.judging.hearing import Hearing
from decks.judging.names import TITLES
from decks.judging.pairing import Pairing
from decks.judging.phrases import Phrase
from decks.judging.vocabulary import BODIES, FILLERS, LINKS, ROUGHLY, SMALL, SORTS, TELLING
from decks.judging.words import Words, is_number

OPTIONS_FOLLOW = re.compile(r"[,:?] ")


def tells(word: str) -> bool:
    """Does this word tell one thing from another, as in South Korea, vitamin C or Apollo 11?"""
    return word in TELLING or len(word) == 1 or is_number(word)


def missing_words(paired: Pairing, typed: Phrase, right: Phrase, hearing: Hearing) -> Words:
    # Lake Chad needs its lake and the Red Sea its sea, unless the question asks for one.
    is_a_place = typed.plain in known.places() or typed.plain in TELLING

    def is_spare(word: str) -> bool:
        if word in LINKS or word in ROUGHLY or (word in SMALL and word == right.words[0]):
            return word != right.words[-1]
        if hearing.asks_for(word) or ((word in SORTS or word in BODIES) and hearing.mentions(word)):
            return not tells(word)
        return not is_a_place and _is_optional(word, right, paired.extra, hearing)

    return tuple(word for word in paired.missing if not is_spare(word))


def extra_words(paired: Pairing, typed: Phrase, right: Phrase, hearing: Hearing) -> Words:
    # Where the question offers the answer, repeating it may name every option.
    options = _options(hearing) if all(map(hearing.mentions, right.words)) else ()
    is_a_place, has_letters = right.plain in known.places(), min(map(len, right.words)) == 1

    def is_spare(word: str) -> bool:
        if word in FILLERS or word in ROUGHLY or stands_for(word, right.words):
            return word != "a" or not (has_letters or word == typed.words[-1])
        if word not in options and hearing.echoes(word):
            return word not in TELLING or len(paired.extra) > 1
        return not is_a_place and _is_optional(word, typed, paired.missing, hearing)

    return tuple(word for word in paired.extra if not is_spare(word))


def _options(hearing: Hearing) -> Words:
    """In "Which is smaller, Mars or Venus?", what stands after the comma."""
    lead, *offered = OPTIONS_FOLLOW.split(hearing.key.question, maxsplit=1)
    is_marked_off = offered and lead.lower().startswith("wh") and " or " not in lead
    is_marked_off = is_marked_off and " of " not in lead
    return hearing.read(offered[0]).words if is_marked_off else hearing.question.words


def _is_optional(word: str, phrase: Phrase, others: Words, hearing: Hearing) -> bool:
    """Mount and Lake are, but Lake Victoria is not Victoria Falls."""
    if word in TITLES:
        is_a_surname = word == phrase.words[-1]  # Martin Luther King
        return hearing.is_about_a_person and not is_a_surname and TITLES.isdisjoint(others)
    return word in SORTS and all(SORTS.get(other, SORTS[word]) == SORTS[word] for other in others)
