"""What a serving process does for its games unasked: its duty, the doorbell and the sweep."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from functools import partial

from django.db import Error
from django.utils import timezone

from games.live import doorbell, storage
from games.live.database import OUTAGES, READER, SHARED, WRITER, in_database
from games.live.duty import Duty
from games.live.rooms import house, room_for
from games.models import Game

ROUND_SECONDS = 1
# What is only just due is left to a process that has the game open, which spares a replay.
OVERDUE = timedelta(seconds=1 if SHARED else 0)

logger = logging.getLogger(__name__)


@asynccontextmanager
async def upkeep() -> AsyncIterator[None]:
    duty = house().clerk.duty = Duty()
    renew = partial(in_database, WRITER, duty.renew)
    with suppress(*OUTAGES):  # nothing is stored until it has succeeded
        await renew()
    rounds = [
        asyncio.create_task(_keep_doing(renew, "The games cannot write to the database: %s")),
        asyncio.create_task(_keep_doing(sweep, "The games cannot reach the database: %s")),
    ]
    loop = asyncio.get_running_loop()
    try:
        with doorbell.listening(lambda *note: loop.call_soon_threadsafe(_ring, *note)):
            yield
    finally:
        for each in rounds:
            each.cancel()


async def _keep_doing(chore: Callable[[], Awaitable[None]], complaint: str) -> None:
    trouble = ""
    while True:
        await asyncio.sleep(ROUND_SECONDS)
        try:
            await chore()
        except Error as error:
            if str(error) != trouble:
                logger.warning(complaint, trouble := str(error))
        except Exception:
            logger.exception("The upkeep of the games failed.")
        else:
            trouble = ""


def _ring(code: str, version: int, session: int) -> None:
    room, duty = house().rooms.get(code), house().clerk.duty
    if room and duty and session != duty.session and version > room.scene.version:
        room.look_in()


async def sweep() -> None:
    """Close idle rooms, bring in what others wrote, and open the rooms where something is due."""
    house().close_idle_rooms()
    rooms = list(house().rooms.values())
    stored = await in_database(READER, partial(storage.extents, [room.game.pk for room in rooms]))
    for room in rooms:
        if stored.get(room.game.pk) != room.log.extent:
            room.look_in()
    for code in await in_database(READER, _overdue):
        try:
            await room_for(code)
        except (LookupError, ValueError) as error:
            logger.warning("Game %s cannot be opened: %r", code, error)


def _overdue() -> list[str]:
    games = Game.objects.filter(deadline__lt=timezone.now() - OVERDUE)
    return list(games.values_list("code", flat=True))
