"""The open rooms of this process."""

import asyncio
import time
from functools import lru_cache, partial

from games.live.clerk import Clerk
from games.live.computers import TURNS_AT_ONCE
from games.live.database import READER, in_database
from games.live.garbage import Garbage
from games.live.log import Log
from games.live.room import Room
from games.models import Game, is_code


class House:
    def __init__(self) -> None:
        self.rooms: dict[str, Room] = {}
        self.clerk, self._turns = Clerk(), asyncio.Semaphore(TURNS_AT_ONCE)
        self._opening: dict[str, asyncio.Task[None]] = {}
        self._is_closed = False
        self._garbage = Garbage()

    async def room(self, code: str) -> Room | None:
        """After a restart every phone knocks at once, and one replay serves them all."""
        if code in self.rooms and self.rooms[code].log.is_void:
            self.rooms.pop(code).close()
        if code not in self.rooms:
            if code not in self._opening:
                self._opening[code] = asyncio.create_task(self._open(code))
            await asyncio.shield(self._opening[code])
        return self.rooms.get(code)

    async def _open(self, code: str) -> None:
        try:
            if log := await in_database(READER, partial(_replayed, code)):
                self.rooms[code] = room = Room(log, self.clerk, self._turns)
                if self._is_closed:
                    room.close()
        finally:
            del self._opening[code]

    def close_idle_rooms(self) -> None:
        self._garbage.collect_if_due()
        for code, room in list(self.rooms.items()):
            if room.is_idle or room.log.is_void:
                self.rooms.pop(code).close()
                self._garbage.is_there = True

    def close(self) -> None:
        """The process is stopping. Commands are still stored, but no clock or computer acts."""
        self._is_closed = True
        for room in self.rooms.values():
            room.close()


def house() -> House:
    return _house_of(asyncio.get_running_loop())


@lru_cache(maxsize=1)
def _house_of(loop: asyncio.AbstractEventLoop) -> House:
    """A room's timers belong to one loop. A server has one; Django's test client makes many."""
    return House()


async def room_for(code: str) -> Room | None:
    code = code.upper()
    if room := await house().room(code) if is_code(code) else None:
        room.used_at = time.monotonic()
    return room


def _replayed(code: str) -> Log | None:
    game = Game.objects.filter(code=code).first()
    if game is None:
        return None
    log = Log(game)
    log.catch_up()
    return log
