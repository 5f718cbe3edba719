"""A game's computer players. They think off the event loop, and send commands as people do."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

from games.live.log import COMPUTER_OVERDUE, DICE, NotStored, Order, Outcome
from games.live.scene import Scene
from games.rules.game import Cue, computer

# However many tables there are, a person's command waits behind no more computers than this.
TURNS_AT_ONCE = 16
THINKING = ThreadPoolExecutor(2, thread_name_prefix="computers")
SHORTEST_PAUSE = 0.005
RETRY_SECONDS = 1

logger = logging.getLogger(__name__)


class Computers:
    def __init__(
        self, submit: Callable[[Order], Awaitable[Outcome]], turns: asyncio.Semaphore
    ) -> None:
        self._submit, self._turns = submit, turns
        self._version = -1
        self._turn: asyncio.Task[None] | None = None

    def follow(self, scene: Scene, *, stand_by: bool = False) -> None:
        """Standing by, it moves only where another process should have, and has not."""
        if scene.version != self._version:
            self.stop()
            self._version, cue = scene.version, scene.cue
            delay = COMPUTER_OVERDUE if stand_by else 0
            self._turn = asyncio.create_task(self._play(scene, cue, delay)) if cue else None

    def stop(self) -> None:
        if self._turn:
            self._turn.cancel()
            self._turn = None

    async def _play(self, scene: Scene, cue: Cue, delay: float) -> None:
        await asyncio.sleep(max(cue.pause, SHORTEST_PAUSE) + delay)
        try:
            while isinstance(await self._try(scene, cue), NotStored):
                await asyncio.sleep(RETRY_SECONDS)
        except Exception:
            logger.exception("A computer player of %s found no command.", scene.kind)

    async def _try(self, scene: Scene, cue: Cue) -> Outcome:
        async with self._turns:
            command = await asyncio.get_running_loop().run_in_executor(THINKING, _think, scene, cue)
            return await self._submit(Order(computer(cue.seat), command, version=scene.version))


def _think(scene: Scene, cue: Cue) -> object:
    assert scene.rules.suggest, "A rule set that cues computers must suggest their commands."
    return scene.rules.suggest(scene.view(computer(cue.seat)), cue.level, DICE)
