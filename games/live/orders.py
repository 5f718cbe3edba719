"""The way into a game for Django's own, synchronous code."""

from asgiref.sync import async_to_sync

from games.live.log import Log, NotStored, Order, Outcome
from games.live.rooms import room_for
from games.live.scene import Scene
from games.models import Game
from games.rules.game import Viewer


def scene_of(game: Game) -> Scene:
    log = Log(game)
    log.catch_up()
    return log.scene


@async_to_sync
async def send(game: Game, sender: Viewer, command: object) -> Outcome:
    """Through the game's room, so not from within a transaction: there, use `Log.commit`."""
    room = await room_for(game.code)
    return await room.submit(Order(sender, command)) if room else NotStored()
