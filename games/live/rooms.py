"""The open rooms of this process, and the sweep that looks after them."""

import asyncio
import logging
import time
from functools import lru_cache, partial

from django.db import Error
from django.db.models import Q
from django.utils import timezone

from games.live.clerk import Clerk
from games.live.computers import TURNS_AT_ONCE
from games.live.database import READER, in_database
from games.live.log import Log
from games.live.room import Room
from games.models import Game, is_code

SWEEP_SECONDS = 1
IDLE_SECONDS = 600

logger = logging.getLogger(__name__)


class House:
    def __init__(self) -> None:
        self.rooms: dict[str, Room] = {}
        self._clerk, self._turns = Clerk(), asyncio.Semaphore(TURNS_AT_ONCE)
        self._opening: dict[str, asyncio.Task[None]] = {}

    async def open(self, code: str) -> None:
        """After a restart every phone knocks at once, and one replay serves them all."""
        if code not in self._opening:
            self._opening[code] = asyncio.create_task(self._open(code))
        await asyncio.shield(self._opening[code])

    async def _open(self, code: str) -> None:
        try:
            if log := await in_database(READER, partial(_replayed, code)):
                self.rooms[code] = Room(log, self._clerk, self._turns)
        finally:
            del self._opening[code]

    def close_idle_rooms(self) -> None:
        for code, room in list(self.rooms.items()):
            if not room.gallery and time.monotonic() - room.used_at > IDLE_SECONDS:
                self.rooms.pop(code).close()


@lru_cache(maxsize=1)
def _house_of(loop: asyncio.AbstractEventLoop) -> House:
    """A room's timers belong to one loop. A server has one; Django's test client makes many."""
    return House()


async def room_for(code: str) -> Room | None:
    house, code = _house_of(asyncio.get_running_loop()), code.upper()
    if code not in house.rooms and is_code(code):
        await house.open(code)
    if room := house.rooms.get(code):
        room.used_at = time.monotonic()
    return room


def _replayed(code: str) -> Log | None:
    game = Game.objects.filter(code=code).first()
    if game is None:
        return None
    log = Log(game)
    log.catch_up()
    return log


async def keep_sweeping() -> None:
    while True:
        await asyncio.sleep(SWEEP_SECONDS)
        try:
            await sweep()
        except Error as error:
            logger.warning("The games cannot reach the database: %s", error)
        except Exception:
            logger.exception("A sweep of the games failed.")


async def sweep() -> None:
    """Close idle rooms, bring in what others wrote, and open the rooms where something is due."""
    house = _house_of(asyncio.get_running_loop())
    house.close_idle_rooms()
    watched = [code for code, room in house.rooms.items() if room.gallery]
    games = Game.objects.filter(Q(code__in=watched) | Q(deadline__lt=timezone.now()))
    for code, version in await in_database(READER, lambda: [*games.values_list("code", "version")]):
        try:
            await _look_in(code, version)
        except (LookupError, ValueError) as error:
            logger.warning("Game %s cannot be opened: %r", code, error)


async def _look_in(code: str, version: int) -> None:
    if (room := await room_for(code)) is None:
        return
    # A timer stands still while the laptop sleeps.
    if (deadline := room.scene.deadline) and deadline < timezone.now():
        room.time_up()
    elif version > room.scene.version:
        room.submit(None)
