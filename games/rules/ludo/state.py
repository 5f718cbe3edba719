from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum, auto

from games.rules.clock import GRACE
from games.rules.game import Question
from games.rules.ludo.events import (
    Deed,
    Defended,
    Moved,
)
from games.rules.ludo.house_rules import FEWEST_SEATS, HouseRules
from games.rules.ludo.race import Move, Race
from games.rules.table.house_rules import STAND_IN, Level
from games.rules.table.state import Table


class Phase(StrEnum):
    LOBBY = auto()
    ROLL = auto()
    MOVE = auto()
    QUESTION = auto()
    OVER = auto()


@dataclass(frozen=True)
class Asked:
    id: int  # its number in the game, from 1
    question: Question
    seat: int
    move: Move
    afresh: bool
    text: str | None = None
    correct: bool | None = None  # None while it is open


@dataclass(frozen=True)
class Step:
    """One roll or move, kept for a while so that a page can play it out."""

    number: int
    deed: Deed
    before: Race
    after: Race
    asked: Asked | None


@dataclass(frozen=True)
class Ludo:
    rules: HouseRules
    table: Table
    race: Race | None = None
    deadline: datetime | None = None
    steps: tuple[Step, ...] = ()
    overdue: bool = False  # the person on turn ran out of time, so the computer ends their turn
    asked: tuple[Asked, ...] = ()
    abandoned: bool = False
    # By ticket, those whose page has closed, and until when the seat waits for them.
    leaving: dict[int | None, datetime] = field(default_factory=dict)

    @property
    def phase(self) -> Phase:
        if self.race is None:
            return Phase.OVER if self.abandoned else Phase.LOBBY
        if self.race.is_over:
            return Phase.OVER
        if self.open_question:
            return Phase.QUESTION
        return Phase.MOVE if self.race.moves else Phase.ROLL

    @property
    def step(self) -> int:
        return self.steps[-1].number if self.steps else 0

    @property
    def open_question(self) -> Asked | None:
        return self.asked[-1] if self.asked and self.asked[-1].correct is None else None

    @property
    def computer_on_turn(self) -> Level | None:
        if self.race is None or self.phase not in (Phase.ROLL, Phase.MOVE):
            return None
        return STAND_IN if self.overdue else self.table[self.race.turn].played_by

    def is_leaving(self, seat: int) -> bool:
        return self.table[seat].ticket in self.leaving

    def is_up(self, now: datetime) -> bool:
        return self.deadline is not None and now >= self.deadline + GRACE


def begin(rules: HouseRules) -> Ludo:
    return Ludo(rules, Table.laid(rules, FEWEST_SEATS))


def deadline(ludo: Ludo) -> datetime | None:
    if ludo.deadline is None or ludo.phase is Phase.OVER:
        return None
    return min([ludo.deadline + GRACE, *ludo.leaving.values()])


def move_in(race: Race, deed: Moved | Defended) -> Move | None:
    return None if deed.piece is None else race.move_of(deed.piece)
