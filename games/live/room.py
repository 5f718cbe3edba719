"""One game in this process. Commands from sockets, HTTP and the clock share its queue."""

import asyncio
import time

from games.live.alarm import Alarm
from games.live.clerk import Clerk
from games.live.computers import Computers
from games.live.database import SHARED
from games.live.gallery import Gallery
from games.live.log import Log, Order, Outcome
from games.live.scene import Scene
from games.rules.game import Role

# For how many seconds a room stays open with nobody in it.
IDLE_SECONDS, IDLE_SECONDS_WHEN_OVER = 600, 5


class Room:
    def __init__(self, log: Log, clerk: Clerk, turns: asyncio.Semaphore) -> None:
        self.log, self.game = log, log.game
        self.gallery = Gallery(log.scene)
        self.used_at = time.monotonic()
        self.is_closed = False
        self._clerk = clerk
        self._alarm, self._computers = Alarm(self.submit), Computers(self.submit, turns)
        log.take_news()
        self.refresh()

    @property
    def scene(self) -> Scene:
        return self.gallery.scene

    @property
    def is_idle(self) -> bool:
        unused = time.monotonic() - self.used_at
        if self.gallery or unused < IDLE_SECONDS_WHEN_OVER:
            return False
        return unused > IDLE_SECONDS or self.scene.shared(Role.AUDIENCE)["phase"] == "over"

    def submit(self, order: Order | None) -> asyncio.Future[Outcome]:
        """Done once the order is stored or refused. None only catches up with the log."""
        self.used_at = time.monotonic()
        return self._clerk.submit(self, order)

    def look_in(self) -> None:
        """Catch up with the log, where nobody waits for that. It does not keep the room open."""
        self._clerk.look_in(self)

    def refresh(self) -> None:
        scene = self.log.scene
        if self.log.is_void:
            self.close()
        elif not self.is_closed:
            self._alarm.set(scene.deadline)
            # Of the processes that have the game open, the one that wrote last does the thinking.
            self._computers.follow(scene, stand_by=SHARED and self.log.written != scene.version)
        self.gallery.tell(scene, self.log.take_news())

    def close(self) -> None:
        """The sweep opens another when something is due."""
        if not self.is_closed:
            self.is_closed = True
            self._computers.stop()
            self._alarm.set(None)
            del self._alarm, self._computers  # they refer to the room, and would keep its game
            self.gallery.dismiss()
