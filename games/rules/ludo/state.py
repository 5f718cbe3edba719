from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum, auto

from decks.judging import AnswerRules
from games.rules.clock import GRACE
from games.rules.game import Question
from games.rules.ludo.events import (
    Abandoned,
    Deed,
    Defended,
    Drawn,
    Event,
    Moved,
    Rolled,
    Timed,
    Unloaded,
)
from games.rules.ludo.race import Move, Race
from games.rules.table import (
    STAND_IN,
    Left,
    Level,
    Missed,
    Removed,
    Returned,
    Started,
    Table,
    TableRules,
)

FEWEST, MOST = 2, 4
STEPS_SHOWN = 4


@dataclass(frozen=True)
class HouseRules(AnswerRules, TableRules):
    seats: int = MOST
    # Before a roll, and again before its move. The page's animations run during these pauses.
    bot_seconds: float = 0.8
    seconds: int = 30
    trivia: bool = False
    listed: bool = False  # among the open tables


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

    def is_leaving(self, seat: int) -> bool:
        return self.table[seat].ticket in self.leaving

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


def begin(rules: HouseRules) -> Ludo:
    return Ludo(rules, Table.laid(rules, FEWEST))


def deadline(ludo: Ludo) -> datetime | None:
    if ludo.deadline is None or ludo.phase is Phase.OVER:
        return None
    return min([ludo.deadline + GRACE, *ludo.leaving.values()])


def evolve(ludo: Ludo, event: Event) -> Ludo:
    if ludo.leaving and isinstance(event, Left | Returned | Removed):
        ticket = ludo.table[event.seat].ticket
        ludo = replace(ludo, leaving={t: at for t, at in ludo.leaving.items() if t != ticket})
    match event:
        case Unloaded(seat, until):
            return replace(ludo, leaving=ludo.leaving | {ludo.table[seat].ticket: until})
        case Rolled() | Moved() | Defended():
            return _stepped(ludo, event)
        case Drawn():
            return _asking(ludo, event)
        case Timed(until):
            return replace(ludo, deadline=until)
        case Abandoned():
            return replace(ludo, abandoned=True)
        case Started(starter=starter):
            table = ludo.table.after(event)
            return replace(ludo, table=table, race=Race.begun(len(table), starter))
        case Missed(seat) | Returned(seat) if ludo.race and ludo.race.turn == seat:
            return replace(ludo, table=ludo.table.after(event), overdue=isinstance(event, Missed))
        case _:
            return replace(ludo, table=ludo.table.after(event))


def move_in(race: Race, deed: Moved | Defended) -> Move | None:
    return None if deed.piece is None else race.move_of(deed.piece)


def _stepped(ludo: Ludo, deed: Deed) -> Ludo:
    before, asked, closed = ludo.race, ludo.asked, None
    assert before, "Nobody rolls in the lobby."
    if isinstance(deed, Rolled):
        after = before.rolled(deed.die)
    else:
        saved = isinstance(deed, Defended) and deed.saved
        after = before.moved(None if saved else move_in(before, deed))
    if isinstance(deed, Defended) and ludo.open_question:
        closed = replace(ludo.open_question, text=deed.text, correct=deed.saved)
        asked = (*asked[:-1], closed)
    steps = (*ludo.steps, Step(ludo.step + 1, deed, before, after, closed))[-STEPS_SHOWN:]
    overdue = ludo.overdue and after.turn == before.turn
    return Ludo(
        ludo.rules, ludo.table, after, deed.deadline, steps, overdue, asked, leaving=ludo.leaving
    )


def _asking(ludo: Ludo, drawn: Drawn) -> Ludo:
    move = ludo.race.move_of(drawn.piece) if ludo.race else None
    assert move and move.victim, "Only a capture brings a question."
    asked = Asked(len(ludo.asked) + 1, drawn.question, move.victim.seat, move, drawn.afresh)
    return replace(ludo, asked=(*ludo.asked, asked), deadline=drawn.deadline)
