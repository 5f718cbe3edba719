"""What both board games share: who sits at the table, who starts, and who is away."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from games.rules.game import AUDIENCE, HOST, SERVER, Dice, Json, Refusal, Role, Viewer, player
from games.rules.seats import Join, Joined, caseless

# Sweets need no translation. There is one for each seat of the largest table.
COMPUTER_NAMES = ("Lokum", "Baklava", "Helva", "Künefe", "Sütlaç", "Revani")
# A person who lets the time run out this often in a row is taken to have left.
MOST_MISSES = 2

Throws = tuple[tuple[int, int], ...]  # one round of opening rolls: each a seat and its die


class Level(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()


STAND_IN = Level.MEDIUM  # plays for a person who is away or out of time


@dataclass(frozen=True)
class TableRules:
    """A board game's house rules inherit these."""

    seats: int = 4  # for people and computers together
    bots: tuple[Level, ...] = ()
    bot_seconds: float = 1
    fill: Level | None = None  # of the computers that the host may put on empty seats
    start_when_full: bool = False


@dataclass(frozen=True)
class Start:
    fill: bool = False


@dataclass(frozen=True)
class Leave:
    pass


@dataclass(frozen=True)
class Return:
    pass


@dataclass(frozen=True)
class Remove:
    """Frees a seat in the lobby. Those who came later move up."""

    seat: int
    name: str | None = None  # whom the sender saw there, so that a double tap removes one person


@dataclass(frozen=True)
class Rematch:
    """From the server, once it has opened the next game."""

    code: str


@dataclass(frozen=True)
class Started:
    computers: tuple[Level, ...]
    opening: tuple[Throws, ...]
    starter: int


@dataclass(frozen=True)
class Left:
    seat: int


@dataclass(frozen=True)
class Returned:
    seat: int


@dataclass(frozen=True)
class Removed:
    seat: int


@dataclass(frozen=True)
class Missed:
    """This person's time ran out."""

    seat: int


@dataclass(frozen=True)
class Rematched:
    code: str


TableCommand = Join | Start | Leave | Return | Remove | Rematch
TableEvent = Joined | Started | Left | Returned | Removed | Missed | Rematched

COMMANDS: dict[str, type] = {"start": Start, "leave": Leave, "return": Return, "remove": Remove}
EVENTS: dict[str, type] = {
    "joined": Joined,
    "started": Started,
    "left": Left,
    "returned": Returned,
    "removed": Removed,
    "missed": Missed,
    "rematched": Rematched,
}


@dataclass(frozen=True)
class Sitter:
    name: str
    level: Level | None = None  # None for a person
    away: bool = False
    misses: int = 0
    # The number in a person's token. It is their seat, until someone is removed from the lobby.
    ticket: int | None = None

    @property
    def played_by(self) -> Level | None:
        """The level of the computer that plays this seat now, if one does."""
        return self.level or (STAND_IN if self.away else None)


@dataclass(frozen=True)
class Table:
    """People sit in their order of joining. Computers sit after them, and move up to make room."""

    rules: TableRules
    fewest: int  # players that the game needs
    sitters: tuple[Sitter, ...] = ()
    opening: tuple[Throws, ...] = ()
    rematch: str | None = None
    tickets: int = 0  # how many were given out; none is given twice

    @classmethod
    def laid(cls, rules: TableRules, fewest: int) -> "Table":
        return cls(rules, fewest, _with_computers((), rules.bots))

    def __len__(self) -> int:
        return len(self.sitters)

    def __getitem__(self, seat: int) -> Sitter:
        return self.sitters[seat]

    @property
    def started(self) -> bool:
        return bool(self.opening)

    @property
    def people(self) -> tuple[Sitter, ...]:
        return tuple(sitter for sitter in self.sitters if sitter.level is None)

    @property
    def empty_seats(self) -> int:
        return self.rules.seats - len(self)

    def seated(self, viewer: Viewer) -> Viewer:
        """Where the bearer of a token sits now. One who was removed only watches."""
        if viewer.role is not Role.PLAYER:
            return viewer
        tickets = [person.ticket for person in self.people]
        return player(tickets.index(viewer.seat)) if viewer.seat in tickets else AUDIENCE

    def decide(
        self, sender: Viewer, command: TableCommand, dice: Dice, *, over: bool
    ) -> Sequence[TableEvent] | Refusal:
        """Where the last event is `Started`, the game adds what begins its first turn."""
        match command:
            case Rematch(code) if sender == SERVER:
                return [Rematched(code)] if over and not self.rematch else Refusal.WRONG_PHASE
            case Join(name):
                return Refusal.GAME_OVER if over else self._join(name, dice)
            case Start(fill) if sender == HOST:
                return Refusal.GAME_OVER if over else self._start(fill, dice)
            case Remove(seat) if sender in (HOST, player(seat)):
                return Refusal.GAME_OVER if over else self._remove(command)
            case Leave() | Return() if sender.seat is not None:
                event = Left if isinstance(command, Leave) else Returned
                return Refusal.GAME_OVER if over else [event(sender.seat)]
            case _:
                return Refusal.WRONG_ROLE

    def _join(self, name: str, dice: Dice) -> Sequence[TableEvent] | Refusal:
        if self.started:
            return Refusal.GAME_STARTED
        if any(caseless(person.name) == caseless(name) for person in self.people):
            return Refusal.NAME_TAKEN
        if not self.empty_seats:
            return Refusal.GAME_FULL
        joined = Joined(self.tickets, name)
        if self.rules.start_when_full and self.empty_seats == 1:
            return [joined, roll_for_start(len(self.people) + 1, self.rules.bots, dice)]
        return [joined]

    def _remove(self, command: Remove) -> Sequence[TableEvent] | Refusal:
        if self.started:
            return Refusal.GAME_STARTED
        seat = command.seat
        is_there = 0 <= seat < len(self.people) and command.name in (None, self[seat].name)
        return [Removed(seat)] if is_there else Refusal.NO_SUCH_SEAT

    def _start(self, fill: bool, dice: Dice) -> Sequence[TableEvent] | Refusal:
        if self.started:
            return Refusal.WRONG_PHASE
        fillers = (self.rules.fill or STAND_IN,) * self.empty_seats if fill else ()
        if len(self) + len(fillers) < self.fewest:
            return Refusal.TOO_FEW_PLAYERS
        return [roll_for_start(len(self.people), (*self.rules.bots, *fillers), dice)]

    def after(self, event: TableEvent) -> "Table":
        match event:
            case Joined(ticket, name):
                people = (*self.people, Sitter(name, ticket=ticket))
                sitters = _with_computers(people, self.rules.bots)
                return replace(self, sitters=sitters, tickets=ticket + 1)
            case Removed(seat):
                people = self.people[:seat] + self.people[seat + 1 :]
                return replace(self, sitters=_with_computers(people, self.rules.bots))
            case Started(computers, opening):
                sitters = _with_computers(self.people, computers)
                return replace(self, sitters=sitters, opening=opening)
            case Left(seat):
                return self._with(seat, away=True)
            case Returned(seat):
                return self._with(seat, away=False, misses=0)
            case Missed(seat):
                misses = self[seat].misses + 1
                return self._with(seat, away=misses >= MOST_MISSES, misses=misses)
            case Rematched(code):
                return replace(self, rematch=code)

    def _with(self, seat: int, **changes: Any) -> "Table":
        sitter = replace(self[seat], **changes)
        return replace(self, sitters=(*self.sitters[:seat], sitter, *self.sitters[seat + 1 :]))

    def noticed(self, sender: Viewer) -> list[Returned]:
        """For the end of a person's own roll, move or answer: it shows that they are here."""
        if sender.seat is None or sender != player(sender.seat):
            return []
        sitter = self[sender.seat]
        return [Returned(sender.seat)] if sitter.away or sitter.misses else []

    def view(self) -> Json:
        opening = [[{"seat": seat, "die": die} for seat, die in each] for each in self.opening]
        return {"opening": opening, "rematch": self.rematch}

    def entry(self, seat: int) -> Json:
        """The start of an entry in a view's `players`."""
        sitter = self[seat]
        return {"seat": seat, "name": sitter.name, "computer": sitter.level, "away": sitter.away}

    def actions(self, viewer: Viewer) -> list[Json]:
        """Until the game is over. `leave` and `remove` are no steps of it, so are not offered."""
        if viewer.seat is not None:
            return [{"type": "return"}] if self[viewer.seat].away else []
        if viewer != HOST or self.started:
            return []
        offered: list[Json] = [{"type": "start"}] if len(self) >= self.fewest else []
        if self.rules.fill and self.empty_seats:
            offered.append({"type": "start", "fill": True})
        return offered


def roll_for_start(people: int, computers: tuple[Level, ...], dice: Dice) -> Started:
    """All roll once and the highest starts; those tied for highest roll again."""
    rolling, opening = list(range(people + len(computers))), list[Throws]()
    while len(rolling) > 1 or not opening:
        opening.append(tuple((seat, dice.randint(1, 6)) for seat in rolling))
        highest = max(die for _, die in opening[-1])
        rolling = [seat for seat, die in opening[-1] if die == highest]
    return Started(computers, tuple(opening), rolling[0])


def _with_computers(people: tuple[Sitter, ...], levels: Iterable[Level]) -> tuple[Sitter, ...]:
    taken = {caseless(person.name) for person in people}
    names = (name for name in COMPUTER_NAMES if caseless(name) not in taken)
    return (*people, *(Sitter(next(names), level) for level in levels))
