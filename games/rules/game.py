"""What every kind of game gives the runtime, and gets from it."""

from collections.abc import Callable, Mapping, MutableSequence, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, StrEnum, auto
from typing import Any, Generic, Protocol, TypeVar

from decks.judging import Key
from decks.terms import Category

State = TypeVar("State")
Json = dict[str, Any]


class Role(StrEnum):
    HOST = auto()
    PLAYER = auto()
    AUDIENCE = auto()
    SERVER = auto()


@dataclass(frozen=True)
class Viewer:
    """Whoever looks at a game or sends it a command."""

    role: Role
    seat: int | None = None

    def __str__(self) -> str:
        return str(self.role if self.seat is None else self.seat)


HOST, AUDIENCE, SERVER = Viewer(Role.HOST), Viewer(Role.AUDIENCE), Viewer(Role.SERVER)


def player(seat: int) -> Viewer:
    return Viewer(Role.PLAYER, seat)


@dataclass(frozen=True)
class Question:
    """A game's own copy of a question, which no later edit changes."""

    uid: str
    category: Category
    difficulty: str
    key: Key
    choices: tuple[str, ...] = ()
    note: str = ""
    credit: str = ""
    media: str = ""  # its name in the bank


class Box(Protocol):
    def draw(self, category: Category, count: int) -> list[Question]:
        """Up to `count` different questions, those without options first."""


class Dice(Protocol):
    def shuffle(self, things: MutableSequence[Any], /) -> None: ...


@dataclass(frozen=True)
class World:
    now: datetime
    dice: Dice
    box: Box


class Refusal(StrEnum):
    WRONG_ROLE = auto()
    WRONG_PHASE = auto()
    TOO_LATE = auto()
    NOT_ASKED = auto()
    NO_SUCH_ANSWER = auto()
    NAME_TAKEN = auto()
    GAME_FULL = auto()
    GAME_OVER = auto()
    NO_QUESTIONS = auto()


class Reach(Enum):
    """Whose view an event changes, and how urgently."""

    EVERYONE = auto()
    EVERYONE_SOON = auto()  # gathered with others of its kind into one message
    SENDER = auto()  # and the host, soon


@dataclass(frozen=True)
class RuleSet(Generic[State]):
    """One kind of game. Commands and events are frozen dataclasses, listed by their names."""

    house_rules: type
    commands: Mapping[str, type]
    # These names and the events' fields are stored: add fields with defaults, rename nothing.
    events: Mapping[str, type]
    begin: Callable[[Any], State]
    decide: Callable[[State, Viewer, Any, World], Sequence[object] | Refusal]
    evolve: Callable[[State, Any], State]
    # What all who have this role see, and then what only this viewer sees and may do.
    view: Callable[[State, Role], Json]
    own_view: Callable[[State, Viewer], Json]
    reach: Callable[[Any], Reach]
    deadline: Callable[[State], datetime | None]
    results: Callable[[State], Json]
