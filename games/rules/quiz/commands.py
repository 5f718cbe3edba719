from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from games.rules.clock import Outage, TimeUp
from games.rules.game import Question
from games.rules.seats import Join

LONGEST_REASON = 200
MOST_POINTS = 1000


@dataclass(frozen=True)
class Load:
    """From the server: the questions of a night that was planned."""

    questions: tuple[Question, ...]
    tie_breaks: tuple[Question, ...] = ()


@dataclass(frozen=True)
class Answer:
    question: int
    text: str


@dataclass(frozen=True)
class Appeal:
    question: int


@dataclass(frozen=True)
class Report:
    question: int
    text: str = ""


@dataclass(frozen=True)
class Joker:
    round: int | None  # None takes it back
    seat: int | None = None  # the host names the team


@dataclass(frozen=True)
class Lead:
    """Moves the quiz on. With `step`, it does so only from there: two hosts press as one."""

    step: str = ""


class Start(Lead): ...


class Pause(Lead): ...


class Resume(Lead): ...


class Close(Lead): ...


class Reopen(Lead): ...


class Next(Lead): ...


class Back(Lead): ...


class Skip(Lead): ...


class TieBreak(Lead): ...


@dataclass(frozen=True)
class MoreTime(Lead):
    seconds: Annotated[int, Meta(ge=1, le=600)] = 15


@dataclass(frozen=True)
class Rule:
    """On everyone who gave this answer."""

    question: int
    text: str
    correct: bool


@dataclass(frozen=True)
class Void:
    question: int
    void: bool = True


@dataclass(frozen=True)
class Enter:
    """From a team's sheet: a mark, or its guess at a nearest number. Neither clears it."""

    seat: int
    question: int
    correct: bool | None = None
    text: str = ""


@dataclass(frozen=True)
class Tally:
    """A team's points in a whole round, in place of its marks. None goes back to the marks."""

    seat: int
    round: int
    points: Annotated[int, Meta(ge=0, le=MOST_POINTS)] | None


@dataclass(frozen=True)
class Adjust:
    seat: int
    points: Annotated[int, Meta(ge=-MOST_POINTS, le=MOST_POINTS)]
    reason: Annotated[str, Meta(pattern=r"\S", max_length=LONGEST_REASON)]


@dataclass(frozen=True)
class Add:
    """A team that plays on paper."""

    name: str


@dataclass(frozen=True)
class UsePaper:
    seat: int
    paper: bool = True


@dataclass(frozen=True)
class Rename:
    seat: int
    name: str


@dataclass(frozen=True)
class Remove:
    seat: int


@dataclass(frozen=True)
class Restore:
    seat: int


@dataclass(frozen=True)
class Revoke:
    """A team's link: its phones are shut out, and the seat gets a new one."""

    seat: int


@dataclass(frozen=True)
class RevokeCoHosts:
    pass


@dataclass(frozen=True)
class Lock:
    locked: bool = True


PlayerCommand = Answer | Appeal | Report | Joker
MarkCommand = Rule | Void | Enter
TeamCommand = Tally | Adjust | UsePaper | Rename | Remove | Restore | Revoke | Joker
DoorCommand = Add | Lock | RevokeCoHosts
ServerCommand = Load | TimeUp | Outage
Command = Join | PlayerCommand | Lead | MarkCommand | TeamCommand | DoorCommand | ServerCommand

BY_NAME: dict[str, type] = {
    "answer": Answer,
    "appeal": Appeal,
    "report": Report,
    "joker": Joker,
    "start": Start,
    "pause": Pause,
    "resume": Resume,
    "more_time": MoreTime,
    "close": Close,
    "reopen": Reopen,
    "next": Next,
    "back": Back,
    "skip": Skip,
    "tie_break": TieBreak,
    "rule": Rule,
    "void": Void,
    "enter": Enter,
    "tally": Tally,
    "adjust": Adjust,
    "add": Add,
    "use_paper": UsePaper,
    "rename": Rename,
    "remove": Remove,
    "restore": Restore,
    "revoke": Revoke,
    "revoke_co_hosts": RevokeCoHosts,
    "lock": Lock,
}
