"""The time limit. Time belongs to the server, which alone sends `TimeUp` and `Outage`."""

from dataclasses import dataclass
from datetime import datetime, timedelta

FEWEST_SECONDS, MOST_SECONDS = 5, 600  # that a game may agree on
# For an answer that was sent in time and is still on its way.
GRACE = timedelta(milliseconds=250)


@dataclass(frozen=True)
class TimeUp:
    pass


@dataclass(frozen=True)
class Outage:
    since: datetime  # when the game is last known to have run


@dataclass(frozen=True)
class Paused:
    seconds_left: float


@dataclass(frozen=True)
class Resumed:
    deadline: datetime


@dataclass(frozen=True)
class Running:
    deadline: datetime

    def is_up(self, now: datetime) -> bool:
        return now >= self.deadline + GRACE

    def pause(self, now: datetime) -> Paused:
        return Paused(max(0.0, (self.deadline - now).total_seconds()))


@dataclass(frozen=True)
class Stopped:
    seconds_left: float

    def resume(self, now: datetime) -> Resumed:
        return Resumed(now + timedelta(seconds=self.seconds_left))


Clock = Running | Stopped


def is_up(clock: Clock | None, now: datetime) -> bool:
    return isinstance(clock, Running) and clock.is_up(now)


def first_due(*clocks: Clock | None) -> datetime | None:
    """When the server must next send `TimeUp`."""
    return min((c.deadline + GRACE for c in clocks if isinstance(c, Running)), default=None)
