"""What the server's clock leads to."""

from games.rules.clock import Outage, Running, TimeUp, is_up
from games.rules.game import Refusal, World
from games.rules.table.events import Returned
from games.rules.wedge import events as e
from games.rules.wedge import turns
from games.rules.wedge.box import Box
from games.rules.wedge.state import Phase, WedgeGame


def keep_time(game: WedgeGame, command: TimeUp | Outage, world: World[Box]) -> e.Decision:
    clock, call = game.position.clock, game.call
    if isinstance(command, Outage):
        # Nobody could answer a call while the server was down.
        events: list[e.Event] = [Returned(call.seat)] if call else []
        events += [clock.pause(command.since)] if isinstance(clock, Running) else []
        return events or Refusal.WRONG_PHASE
    if is_up(clock, world.now):
        return _time_up(game, world)
    if call and call.clock.is_up(world.now):
        return [e.WentAway(call.seat, call.skip)]
    return Refusal.WRONG_PHASE


def _time_up(game: WedgeGame, world: World[Box]) -> list[e.Event]:
    match game.position.phase:
        case Phase.CHOOSE:
            return turns.ask_the_final(game, world)
        case Phase.RULING:
            return [e.Judged(bool(turns.verdict(game, undecided=0)))]
        case _:
            return [e.Judged(False, by_computer=game.position.turn not in game.present)]
