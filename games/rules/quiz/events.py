"""What has happened in a quiz. Draws and verdicts are inside, so a replay decides nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from games.rules.clock import Paused, Resumed
from games.rules.game import Question, Reach, Refusal
from games.rules.quiz.asked import Mark
from games.rules.quiz.state import Phase
from games.rules.seats import Joined


@dataclass(frozen=True)
class Drawn:
    questions: tuple[Question, ...]
    tie_breaks: tuple[Question, ...] = ()


@dataclass(frozen=True)
class Opened:
    """The first question that has not been asked yet."""

    deadline: datetime | None


@dataclass(frozen=True)
class Reopened:
    deadline: datetime | None


@dataclass(frozen=True)
class Extended:
    seconds: int


@dataclass(frozen=True)
class Answered:
    seat: int
    text: str
    question: int = 0  # 0 is the one on screen
    bonus: int = 0


@dataclass(frozen=True)
class Closed:
    marks: tuple[Mark, ...]


@dataclass(frozen=True)
class Skipped:
    pass


@dataclass(frozen=True)
class Revealed:
    question: int = 0  # 0 is the one on screen


@dataclass(frozen=True)
class Shown:
    """An interval, or a step that the quiz has been at before."""

    phase: Phase
    question: int


@dataclass(frozen=True)
class Ended:
    pass


@dataclass(frozen=True)
class Ruled:
    question: int
    text: str
    correct: bool


@dataclass(frozen=True)
class Voided:
    question: int
    void: bool


@dataclass(frozen=True)
class Entered:
    question: int
    seat: int
    mark: Mark | None


@dataclass(frozen=True)
class Appealed:
    question: int
    seat: int


@dataclass(frozen=True)
class Reported:
    question: int
    seat: int
    text: str


@dataclass(frozen=True)
class JokerSet:
    seat: int
    round: int | None
    by_host: bool


@dataclass(frozen=True)
class Tallied:
    seat: int
    round: int
    points: int | None


@dataclass(frozen=True)
class Adjusted:
    seat: int
    points: int
    reason: str


@dataclass(frozen=True)
class PaperSet:
    seat: int
    paper: bool
    # Where its phone has answered too, the marks from paper now count only while it is on paper.
    recount: bool = False


@dataclass(frozen=True)
class Renamed:
    seat: int
    name: str


@dataclass(frozen=True)
class Removed:
    seat: int


@dataclass(frozen=True)
class Restored:
    seat: int


@dataclass(frozen=True)
class Revoked:
    seat: int


@dataclass(frozen=True)
class CoHostsRevoked:
    pass


@dataclass(frozen=True)
class Locked:
    locked: bool


ClockEvent = Paused | Resumed | Extended
StageEvent = Drawn | Opened | Reopened | Closed | Skipped | Revealed | Shown | Ended
MarkEvent = Ruled | Voided | Entered | Appealed | Reported
BookEvent = JokerSet | Tallied | Adjusted | Removed | Restored
DoorEvent = Joined | PaperSet | Renamed | Revoked | CoHostsRevoked | Locked
Event = Answered | ClockEvent | StageEvent | MarkEvent | BookEvent | DoorEvent
Decision = Sequence[Event] | Refusal

BY_NAME: dict[str, type] = {
    "joined": Joined,
    "drawn": Drawn,
    "opened": Opened,
    "reopened": Reopened,
    "extended": Extended,
    "answered": Answered,
    "paused": Paused,
    "resumed": Resumed,
    "closed": Closed,
    "skipped": Skipped,
    "revealed": Revealed,
    "shown": Shown,
    "ended": Ended,
    "ruled": Ruled,
    "voided": Voided,
    "entered": Entered,
    "appealed": Appealed,
    "reported": Reported,
    "joker_set": JokerSet,
    "tallied": Tallied,
    "adjusted": Adjusted,
    "paper_set": PaperSet,
    "renamed": Renamed,
    "removed": Removed,
    "restored": Restored,
    "revoked": Revoked,
    "co_hosts_revoked": CoHostsRevoked,
    "locked": Locked,
}


def reach(event: Event) -> Reach:
    match event:
        case Answered() | Appealed() | Reported() | JokerSet(by_host=False):
            return Reach.SENDER
        case Joined():
            return Reach.EVERYONE_SOON
        case Revoked() | CoHostsRevoked():
            return Reach.REVOKED
        case _:
            return Reach.EVERYONE
