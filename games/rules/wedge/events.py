"""What has happened in a wedge game. Dice, cards and verdicts are inside."""

from dataclasses import dataclass
from datetime import datetime

from decks.terms import Category
from games.rules.clock import Paused, Resumed
from games.rules.game import Question, Refusal
from games.rules.table import events as table
from games.rules.wedge.box import Card, Source
from games.rules.wedge.house_rules import HouseRules
from games.rules.wedge.state import Cause, Legacy, Pick


@dataclass(frozen=True)
class Inherited:
    legacy: Legacy


@dataclass(frozen=True)
class Agreed:
    rules: HouseRules


@dataclass(frozen=True)
class Picked:
    seat: int
    pick: Pick


@dataclass(frozen=True)
class Shuffled:
    source: Source
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class TurnBegan:
    seat: int


@dataclass(frozen=True)
class Rolled:
    die: int


@dataclass(frozen=True)
class Moved:
    to: int


@dataclass(frozen=True)
class Chosen:
    category: Category


@dataclass(frozen=True)
class VoteOpened:
    deadline: datetime


@dataclass(frozen=True)
class Voted:
    seat: int
    category: Category


@dataclass(frozen=True)
class Drawn:
    question: Question
    card: int
    again: bool
    deadline: datetime


@dataclass(frozen=True)
class Lacked:
    """Every question of this colour has been withdrawn since the start."""

    category: Category


@dataclass(frozen=True)
class Answered:
    text: str
    reason: str = ""
    guess: bool = False


@dataclass(frozen=True)
class Disputed:
    cause: Cause
    deadline: datetime | None


@dataclass(frozen=True)
class Ruled:
    seat: int
    correct: bool


@dataclass(frozen=True)
class Judged:
    correct: bool
    by_computer: bool = False


@dataclass(frozen=True)
class Ended:
    pass


@dataclass(frozen=True)
class UndoAsked:
    seat: int


@dataclass(frozen=True)
class Consented:
    seat: int
    agreed: bool


@dataclass(frozen=True)
class Undone:
    deadline: datetime  # for a vote or a ruling that opens again


@dataclass(frozen=True)
class Called:
    seat: int
    skip: bool
    deadline: datetime


@dataclass(frozen=True)
class WentAway:
    seat: int
    skip: bool


LobbyEvent = Inherited | Agreed | Picked | Shuffled
TurnEvent = TurnBegan | Rolled | Moved | Chosen | VoteOpened | Voted | Lacked | Ended
QuestionEvent = Drawn | Answered | Disputed | Ruled | Judged
InterruptionEvent = Paused | Resumed | UndoAsked | Consented | Undone | Called | WentAway
Event = table.TableEvent | LobbyEvent | TurnEvent | QuestionEvent | InterruptionEvent
Decision = list[Event] | Refusal

BY_NAME: dict[str, type] = table.BY_NAME | {
    "inherited": Inherited,
    "agreed": Agreed,
    "picked": Picked,
    "shuffled": Shuffled,
    "turn_began": TurnBegan,
    "rolled": Rolled,
    "moved": Moved,
    "chosen": Chosen,
    "vote_opened": VoteOpened,
    "voted": Voted,
    "drawn": Drawn,
    "lacked": Lacked,
    "answered": Answered,
    "disputed": Disputed,
    "ruled": Ruled,
    "judged": Judged,
    "ended": Ended,
    "paused": Paused,
    "resumed": Resumed,
    "undo_asked": UndoAsked,
    "consented": Consented,
    "undone": Undone,
    "called": Called,
    "went_away": WentAway,
}
