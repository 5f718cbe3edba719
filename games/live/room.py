"""One game in this process. Commands from sockets, HTTP and the clock share its queue."""

import asyncio
import time

from django.utils import timezone

from games.live.clerk import Clerk
from games.live.computers import Computers
from games.live.gallery import Gallery
from games.live.log import Log, Order, Outcome
from games.live.scene import Scene
from games.rules.clock import TimeUp
from games.rules.game import SERVER

SOONEST_ALARM = 0.05


class Room:
    def __init__(self, log: Log, clerk: Clerk, turns: asyncio.Semaphore) -> None:
        self.log, self.game = log, log.game
        self.gallery = Gallery(log.scene)
        self.used_at = time.monotonic()
        self._clerk = clerk
        self._alarm: asyncio.TimerHandle | None = None
        self._computers = Computers(self.submit, turns)
        log.take_news()
        self.refresh()

    @property
    def scene(self) -> Scene:
        return self.gallery.scene

    def submit(self, order: Order | None) -> asyncio.Future[Outcome]:
        """Done once the order is stored or refused. None only catches up with the log."""
        self.used_at = time.monotonic()
        return self._clerk.submit(self, order)

    def refresh(self) -> None:
        scene = self.log.scene
        self._set_alarm(scene)
        self._computers.follow(scene)
        self.gallery.tell(scene, self.log.take_news())

    def time_up(self) -> None:
        self.submit(Order(SERVER, TimeUp()))

    def close(self) -> None:
        """The sweep opens it again when something is due."""
        self._computers.stop()
        if self._alarm:
            self._alarm.cancel()

    def _set_alarm(self, scene: Scene) -> None:
        if self._alarm:
            self._alarm.cancel()
        if deadline := scene.deadline:
            # One that is past has failed to end the wait, as on a full disk: try again, calmly.
            delay = max((deadline - timezone.now()).total_seconds(), SOONEST_ALARM)
            self._alarm = asyncio.get_running_loop().call_later(delay, self.time_up)
