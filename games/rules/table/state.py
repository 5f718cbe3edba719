from collections.abc import Iterable
from dataclasses import dataclass

from games.rules.game import AUDIENCE, Role, Viewer, player
from games.rules.seats import caseless
from games.rules.table.events import Throws
from games.rules.table.house_rules import STAND_IN, Level, TableRules

# Sweets need no translation. There is one for each seat of the largest table.
COMPUTER_NAMES = ("Lokum", "Baklava", "Helva", "Künefe", "Sütlaç", "Revani")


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
        return cls(rules, fewest, with_computers((), rules.bots))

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


def with_computers(people: tuple[Sitter, ...], levels: Iterable[Level]) -> tuple[Sitter, ...]:
    taken = {caseless(person.name) for person in people}
    names = (name for name in COMPUTER_NAMES if caseless(name) not in taken)
    return (*people, *(Sitter(next(names), level) for level in levels))
