"""One game in this process. Commands from sockets, HTTP and the clock share its queue."""

import asyncio
import logging
import time
from functools import partial

from django.utils import timezone

from games.live.computers import Computers
from games.live.database import in_database
from games.live.gallery import Gallery
from games.live.log import Log, NotStored, Order, Outcome
from games.live.scene import Scene
from games.rules.clock import TimeUp
from games.rules.game import SERVER

BETWEEN_BATCHES = 0.01

logger = logging.getLogger(__name__)


class Room:
    def __init__(self, log: Log) -> None:
        self.game = log.game
        self.gallery = Gallery(log.scene)
        self.used_at = time.monotonic()
        self._log = log
        self._waiting: list[tuple[Order | None, asyncio.Future[Outcome]]] = []
        self._worker: asyncio.Task[None] | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._computers = Computers(self.submit)
        log.take_news()
        self._set_alarm()
        self._computers.follow(self.scene)

    @property
    def scene(self) -> Scene:
        return self.gallery.scene

    def submit(self, order: Order | None) -> asyncio.Future[Outcome]:
        """Done once the order is stored or refused. None only catches up with the log."""
        outcome: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self._waiting.append((order, outcome))
        self.used_at = time.monotonic()
        if self._worker is None:
            self._worker = asyncio.create_task(self._work())
        return outcome

    def time_up(self) -> None:
        self.submit(Order(SERVER, TimeUp()))

    async def _work(self) -> None:
        try:
            while self._waiting:
                await self._run_batch()
                await asyncio.sleep(BETWEEN_BATCHES)
        finally:
            self._worker = None

    async def _run_batch(self) -> None:
        batch, self._waiting = self._waiting, []
        orders = [order for order, _ in batch if order]
        try:
            outcomes = await in_database(partial(self._store, orders))
        except Exception:
            # Whatever went wrong, everyone who waits must hear that nothing was stored.
            logger.exception("Game %s: a batch of commands was not stored.", self.game.code)
            outcomes = [NotStored()] * len(orders)
        else:
            self.gallery.tell(self._log.scene, self._log.take_news())
            self._set_alarm()
            self._computers.follow(self.scene)
        decided = iter(outcomes)
        for order, future in batch:
            outcome = next(decided) if order else None
            if not future.cancelled():
                future.set_result(outcome)

    def _store(self, orders: list[Order]) -> list[Outcome]:
        if orders:
            return self._log.commit(orders)
        self._log.catch_up()
        return []

    def _set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        if deadline := self.scene.deadline:
            delay = (deadline - timezone.now()).total_seconds()
            self._alarm = asyncio.get_running_loop().call_later(delay, self.time_up)
