"""What a writer is given, and how it tells what it had to leave out."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Any

from decks.folding import fold

Record = Mapping[str, Any]  # the fields, and `media`: an `Attachment` or None
LeftOut = Counter[str]  # the number of questions, by a field's name or a `Skip`


class Skip(StrEnum):
    """Why a whole question is not in the file."""

    NO_OPTIONS = auto()
    TOO_LONG = auto()


def options_of(question: Record, most_wrong: int | None = None) -> list[str]:
    """In an order that does not tell the right one."""
    wrong = [option for option in question["distractors"] if option != question["answer"]]
    return sorted([question["answer"], *wrong[:most_wrong]], key=lambda text: (fold(text), text))


def is_true_or_false(question: Record) -> bool:
    return options_of(question) == ["False", "True"]


def has_options(question: Record, left_out: LeftOut) -> bool:
    """Moodle's question has either options or variants."""
    if len(options_of(question)) > 1:
        left_out.update(name for name in ("accept", "reject") if question[name])
        return True
    return False


def moodle_category(question: Record) -> str:
    return f"$course$/top/{question['category']}".removesuffix("/")
