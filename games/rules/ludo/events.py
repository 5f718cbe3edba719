"""What has happened in Kızma Birader. Dice, questions, verdicts and deadlines are inside."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from games.rules.game import Question, Refusal
from games.rules.table import events as table


@dataclass(frozen=True)
class Timed:
    deadline: datetime


@dataclass(frozen=True)
class Rolled:
    die: int
    deadline: datetime


@dataclass(frozen=True)
class Moved:
    piece: int | None  # None is a pass
    deadline: datetime


@dataclass(frozen=True)
class Drawn:
    """The move of this piece would capture, and waits for the other owner's answer."""

    piece: int
    question: Question
    afresh: bool  # every question had been asked, so the deck starts again
    deadline: datetime


@dataclass(frozen=True)
class Defended:
    """The end of a capture in the trivia variant."""

    piece: int
    saved: bool
    text: str | None  # None where the time ran out, or a computer drew lots
    deadline: datetime


@dataclass(frozen=True)
class Unloaded:
    """This person has left, unless they are back by then."""

    seat: int
    until: datetime


@dataclass(frozen=True)
class Abandoned:
    pass


Deed = Rolled | Moved | Defended  # what a page plays out on the board
Event = table.TableEvent | Timed | Deed | Drawn | Unloaded | Abandoned
Decision = Sequence[Event] | Refusal

BY_NAME = table.BY_NAME | {
    "timed": Timed,
    "rolled": Rolled,
    "moved": Moved,
    "drawn": Drawn,
    "defended": Defended,
    "unloaded": Unloaded,
    "abandoned": Abandoned,
}
