"""What a card says of a question."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass

from decks.models import Question
from decks.printing.font import missing_glyphs, printable

# Two lines of a card. Six such questions always fit; a longer one borrows from its neighbours.
COMFORTABLE = 130


@dataclass(frozen=True)
class Entry:
    question: str
    options: str
    answer: str


def entry(question: Question) -> Entry:
    options = " / ".join(question.choices)
    return Entry(printable(question.text), printable(options), printable(question.answer))


def digest(hand: Mapping[str, Question]) -> str:
    """Equal for two cards that say the same. It is stored."""
    said = "\n".join(line for c in sorted(hand) for line in vars(entry(hand[c])).values())
    return hashlib.blake2b(said.encode(), digest_size=16).hexdigest()


def awkwardness(question: Question) -> int:
    """0 for a question that suits a card; the dealer takes the others only when it must."""
    printed = entry(question)
    length = len(printed.question) + len(printed.options)
    if missing_glyphs(printed.question + printed.options + printed.answer):
        return 4
    if max(length, len(printed.answer)) > COMFORTABLE:
        return 3 if length > 2 * COMFORTABLE else 2
    return 1 if printed.options else 0
