from dataclasses import dataclass

from games.rules.clock import Outage, TimeUp
from games.rules.seats import Join


@dataclass(frozen=True)
class Answer:
    question: int
    text: str


@dataclass(frozen=True)
class Start:
    pass


@dataclass(frozen=True)
class Pause:
    pass


@dataclass(frozen=True)
class Resume:
    pass


@dataclass(frozen=True)
class Close:
    pass


@dataclass(frozen=True)
class Rule:
    """On everyone who gave this answer."""

    question: int
    text: str
    correct: bool


@dataclass(frozen=True)
class Next:
    pass


HostCommand = Start | Pause | Resume | Close | Rule | Next
Command = Join | Answer | HostCommand | TimeUp | Outage

BY_NAME: dict[str, type] = {
    "answer": Answer,
    "start": Start,
    "pause": Pause,
    "resume": Resume,
    "close": Close,
    "rule": Rule,
    "next": Next,
}
