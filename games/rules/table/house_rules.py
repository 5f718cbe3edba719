from dataclasses import dataclass
from enum import StrEnum, auto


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
