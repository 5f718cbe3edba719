"""The open rooms of this process, and the sweep that looks after them."""

import asyncio
import logging
import time
from functools import lru_cache, partial

from django.db import Error
from django.db.models import Q
from django.utils import timezone

from games.live.database import in_database
from games.live.log import Log
from games.live.room import Room
from games.models import Game, is_code

SWEEP_SECONDS = 1
IDLE_SECONDS = 600

logger = logging.getLogger(__name__)


@lru_cache(maxsize=1)
def _rooms_of(loop: asyncio.AbstractEventLoop) -> dict[str, Room]:
    """A room's timers belong to one loop. A server has one; Django's test client makes many."""
    return {}


async def room_for(code: str) -> Room | None:
    rooms, code = _rooms_of(asyncio.get_running_loop()), code.upper()
    if code not in rooms and is_code(code) and (log := await in_database(partial(_open, code))):
        # Another request may have opened it in the meantime.
        rooms[code] = rooms.get(code) or Room(log)
    if code in rooms:
        rooms[code].used_at = time.monotonic()
    return rooms.get(code)


def _open(code: str) -> Log | None:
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


async def sweep() -> None:
    """Close idle rooms, bring in what others wrote, and fire deadlines that a timer missed."""
    rooms, now = _rooms_of(asyncio.get_running_loop()), timezone.now()
    for code, room in list(rooms.items()):
        if not room.gallery and time.monotonic() - room.used_at > IDLE_SECONDS:
            del rooms[code]
    watched = [code for code, room in rooms.items() if room.gallery]
    games = Game.objects.filter(Q(code__in=watched) | Q(deadline__lt=now))
    rows = await in_database(lambda: list(games.values_list("code", "version", "deadline")))
    for code, version, deadline in rows:
        if (found := await room_for(code)) is None:
            continue
        if deadline and deadline < now:
            found.time_up()
        elif version > found.scene.version:
            found.submit(None)
