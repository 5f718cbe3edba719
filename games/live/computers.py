"""A game's computer players. They think off the event loop, and send commands as people do."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

from games.live.log import DICE, NotStored, Order, Outcome
from games.live.scene import Scene
from games.rules.game import Cue, computer, player

THINKING = ThreadPoolExecutor(1, thread_name_prefix="computers")
RETRY_SECONDS = 1


class Computers:
    def __init__(self, submit: Callable[[Order], Awaitable[Outcome]]) -> None:
        self._submit = submit
        self._version = -1
        self._turn: asyncio.Task[None] | None = None

    def follow(self, scene: Scene) -> None:
        if scene.version == self._version:
            return
        self._version = scene.version
        if self._turn:
            self._turn.cancel()
        cue = scene.rules.cue(scene.state)
        self._turn = asyncio.create_task(self._play(scene, cue)) if cue else None

    async def _play(self, scene: Scene, cue: Cue) -> None:
        await asyncio.sleep(cue.pause)
        command = await asyncio.get_running_loop().run_in_executor(THINKING, _think, scene, cue)
        while isinstance(
            await self._submit(Order(computer(cue.seat), command, version=scene.version)), NotStored
        ):
            await asyncio.sleep(RETRY_SECONDS)


def _think(scene: Scene, cue: Cue) -> object:
    assert scene.rules.suggest, "A rule set that cues computers must suggest their commands."
    return scene.rules.suggest(scene.view(player(cue.seat)), cue.level, DICE)
