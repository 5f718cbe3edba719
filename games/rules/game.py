"""What every kind of game gives the runtime, and gets from it."""

from collections.abc import Callable, Iterable, Mapping, MutableSequence, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, StrEnum, auto
from typing import Any, Generic, Protocol, TypeVar

from decks.judging import Key
from decks.terms import Category

State = TypeVar("State")
Box = TypeVar("Box")
T = TypeVar("T")
Json = dict[str, Any]


class Role(StrEnum):
    HOST = auto()
    PLAYER = auto()
    AUDIENCE = auto()
    SERVER = auto()
    COMPUTER = auto()  # playing a seat


@dataclass(frozen=True)
class Viewer:
    """Whoever looks at a game or sends it a command."""

    role: Role
    seat: int | None = None
    # Of their link. When one is revoked, the next edition takes its place.
    edition: int = field(default=0, compare=False)

    def __str__(self) -> str:
        return str(self.seat if self.role is Role.PLAYER else self.role)


HOST, AUDIENCE, SERVER = Viewer(Role.HOST), Viewer(Role.AUDIENCE), Viewer(Role.SERVER)
CO_HOST = Viewer(Role.HOST, edition=1)  # the host's own edition, 0, is never revoked


def player(seat: int) -> Viewer:
    return Viewer(Role.PLAYER, seat)


def computer(seat: int) -> Viewer:
    return Viewer(Role.COMPUTER, seat)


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
    claim: str = ""  # an answer that is put to the players: true or false?


class Dice(Protocol):
    def shuffle(self, things: MutableSequence[Any], /) -> None: ...
    def randint(self, a: int, b: int, /) -> int: ...
    def choice(self, things: Sequence[T], /) -> T: ...
    def random(self) -> float: ...


@dataclass(frozen=True)
class World(Generic[Box]):
    now: datetime
    dice: Dice
    box: Box  # where questions come from; each kind of game has its own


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
    NOT_YOUR_TURN = auto()
    ILLEGAL_MOVE = auto()
    GAME_STARTED = auto()
    TOO_FEW_PLAYERS = auto()
    NO_SUCH_SEAT = auto()
    NOTHING_TO_UNDO = auto()
    NO_SUCH_DECK = auto()
    LACKS_GEOGRAPHY = auto()
    LACKS_ENTERTAINMENT = auto()
    LACKS_HISTORY = auto()
    LACKS_ARTS = auto()
    LACKS_SCIENCE = auto()
    LACKS_SPORTS = auto()
    ALREADY_DONE = auto()
    DOOR_LOCKED = auto()
    REMOVED = auto()
    BAD_NAME = auto()
    NO_SUCH_ROUND = auto()
    ROUND_BEGUN = auto()
    NOT_A_NUMBER = auto()


def lack_of(colour: Category) -> Refusal:
    return Refusal[f"LACKS_{colour.name}"]


class Reach(Enum):
    """Whose view an event changes, and how urgently."""

    EVERYONE = auto()
    EVERYONE_SOON = auto()  # gathered with others of its kind into one message
    SENDER = auto()  # and the host, soon
    REVOKED = auto()  # those whose link no longer counts


@dataclass(frozen=True)
class Cue:
    """A computer player is to act."""

    seat: int
    level: str
    pause: float  # in seconds, so that people can follow


@dataclass(frozen=True)
class Play:
    """How one question went, for the editors. It counts people only."""

    number: int  # in its game; a later play of that number replaces this one
    uid: str
    options: int = 0  # how many were on offer
    tried: int = 0
    right: int = 0
    strong_tried: int = 0  # the same, of the leading third
    strong_right: int = 0
    # Answers on which a person settled the judge's doubt, or overruled it.
    ruled_right: tuple[str, ...] = ()
    ruled_wrong: tuple[str, ...] = ()
    reports: tuple[str, ...] = ()


@dataclass(frozen=True)
class RuleSet(Generic[State]):
    """One kind of game. Commands and events are frozen dataclasses, listed by their names."""

    house_rules: type
    commands: Mapping[str, type]
    # These names and the events' fields are stored: add fields with defaults, rename nothing.
    events: Mapping[str, type]
    begin: Callable[[Any], State]
    # It also gets `Join` from the audience, and `TimeUp` and `Outage` from the server.
    decide: Callable[[State, Viewer, Any, World[Any]], Sequence[object] | Refusal]
    evolve: Callable[[State, Any], State]
    # What all who have this role see: at least `rules`, `players`, and a `phase` that runs from
    # "lobby" to "over". Then what only this viewer sees and may do: at least `you` and `actions`.
    view: Callable[[State, Role], Json]
    own_view: Callable[[State, Viewer], Json]
    deadline: Callable[[State], datetime | None]
    results: Callable[[State], Json]
    reach: Callable[[Any], Reach] = lambda event: Reach.EVERYONE
    # The plays that an event has changed, given the state after it.
    plays: Callable[[State, Any], Iterable[Play]] = lambda state, event: ()
    # The edition of this viewer's link that counts now.
    edition: Callable[[State, Viewer], int] = lambda state, viewer: 0
    cue: Callable[[State], Cue | None] = lambda state: None
    # A computer player's command, from the shared view and its level. It runs off the event loop.
    suggest: Callable[[Json, str, Dice], object] | None = None
