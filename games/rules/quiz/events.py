"""What has happened in a quiz. Draws and verdicts are inside, so a replay decides nothing."""

from dataclasses import dataclass
from datetime import datetime

from games.rules.clock import Paused, Resumed
from games.rules.game import Question, Reach
from games.rules.seats import Joined


@dataclass(frozen=True)
class Drawn:
    questions: tuple[Question, ...]


@dataclass(frozen=True)
class Opened:
    deadline: datetime


@dataclass(frozen=True)
class Answered:
    seat: int
    text: str


@dataclass(frozen=True)
class Mark:
    """One distinct answer to a question, and all who gave it."""

    text: str
    seats: tuple[int, ...]
    correct: bool | None  # None while it waits for a ruling
    guess: bool
    reason: str


@dataclass(frozen=True)
class Closed:
    marks: tuple[Mark, ...]


@dataclass(frozen=True)
class Ruled:
    question: int
    text: str
    correct: bool


@dataclass(frozen=True)
class Revealed:
    pass


@dataclass(frozen=True)
class Ended:
    pass


Event = Joined | Drawn | Opened | Answered | Paused | Resumed | Closed | Ruled | Revealed | Ended

BY_NAME: dict[str, type] = {
    "joined": Joined,
    "drawn": Drawn,
    "opened": Opened,
    "answered": Answered,
    "paused": Paused,
    "resumed": Resumed,
    "closed": Closed,
    "ruled": Ruled,
    "revealed": Revealed,
    "ended": Ended,
}


def reach(event: Event) -> Reach:
    match event:
        case Answered():
            return Reach.SENDER
        case Joined():
            return Reach.EVERYONE_SOON
        case _:
            return Reach.EVERYONE
