"""Where an answer that matches no word may still be right, and a person should look."""

import re

from decks.judging.hearing import Hearing
from decks.judging.phrases import Phrase
from decks.judging.terms import Judgement, Reason, doubted
from decks.judging.vocabulary import SMALL

# The editor cannot have listed every example.
ASKS_FOR_ANY = re.compile(r"what (?:is an example|are some)|(?:name|give) (?:an?|one)\b", re.I)
STEM = 3


def judge(typed: Phrase, rights: list[Phrase], hearing: Hearing) -> Judgement | None:
    if ASKS_FOR_ANY.match(hearing.key.question) or _share_a_stem(typed, rights, hearing):
        return doubted(Reason.MAYBE_REWORDED, guess=False)
    return None


def _share_a_stem(typed: Phrase, rights: list[Phrase], hearing: Hearing) -> bool:
    """A description can be put in other words, as a name of one word cannot."""
    stems = {word[:STEM] for word in typed.words if len(word) > STEM and word not in SMALL}
    for right in rights:
        for word in right.words if len(right.words) > 1 else ():
            if word[:STEM] in stems and word not in typed.words and word.isalpha():
                return not (right.text.istitle() or hearing.is_about_a_person)
    return False
