"""What has happened at the table. Dice, questions, verdicts and deadlines are inside."""

from dataclasses import dataclass
from datetime import datetime

from games.rules import table
from games.rules.game import Question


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


Deed = Rolled | Moved | Defended
Event = table.TableEvent | Timed | Deed | Drawn | Unloaded | Abandoned

BY_NAME = table.EVENTS | {
    "timed": Timed,
    "rolled": Rolled,
    "moved": Moved,
    "drawn": Drawn,
    "defended": Defended,
    "unloaded": Unloaded,
    "abandoned": Abandoned,
}
