"""A game's deadline. Every process that has the game open sends it, and the rules take it once."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import datetime

from django.utils import timezone

from games.live.database import SHARED
from games.live.log import NotStored, Order, Outcome
from games.rules.clock import TimeUp
from games.rules.game import SERVER

# All in seconds.
LONGEST_NAP = 1  # a timer stands still while the laptop sleeps
RETRY = 0.25
# For other processes to store the answers that reached them in time. It admits no later ones.
LEEWAY = 0.4
NO_VERSION = -1


class Alarm:
    def __init__(self, submit: Callable[[Order], Awaitable[Outcome]]) -> None:
        self._submit = submit
        self._deadline: datetime | None = None
        self._waiting: asyncio.Task[None] | None = None

    def set(self, deadline: datetime | None) -> None:
        if deadline != self._deadline:
            if self._waiting:
                self._waiting.cancel()
            self._deadline = deadline
            self._waiting = asyncio.create_task(self._ring_at(deadline)) if deadline else None

    async def _ring_at(self, deadline: datetime) -> None:
        """Until it is set anew: the command may fail, as on a full disk."""
        while True:
            while (left := (deadline - timezone.now()).total_seconds()) > 0:
                await asyncio.sleep(min(left, LONGEST_NAP))
            if not SHARED or await self._others_had_their_turn():
                await self._submit(Order(SERVER, TimeUp()))
            await asyncio.sleep(RETRY)

    async def _others_had_their_turn(self) -> bool:
        """An order that changes nothing goes first: what holds the others up holds it up too."""
        outcome = await self._submit(Order(SERVER, TimeUp(), version=NO_VERSION))
        await asyncio.sleep(LEEWAY)
        return not isinstance(outcome, NotStored)
