"""What has happened at the table, whichever game is played on it."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.rules.game import Refusal
from games.rules.seats import Joined
from games.rules.table.house_rules import Level

Throws = tuple[tuple[int, int], ...]  # one round of opening rolls: each a seat and its die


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


TableEvent = Joined | Started | Left | Returned | Removed | Missed | Rematched
Decision = Sequence[TableEvent] | Refusal

BY_NAME: dict[str, type] = {
    "joined": Joined,
    "started": Started,
    "left": Left,
    "returned": Returned,
    "removed": Removed,
    "missed": Missed,
    "rematched": Rematched,
}
