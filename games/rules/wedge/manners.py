"""What a real evening needs beside the rules: an undo, a pause, and an empty chair."""

from datetime import timedelta

from games.rules.clock import Outage, Running, Stopped, TimeUp
from games.rules.game import HOST, Refusal, Viewer, World
from games.rules.table import Returned
from games.rules.wedge import commands as c
from games.rules.wedge import events as e
from games.rules.wedge import terms, turns
from games.rules.wedge.boxes import Shelf
from games.rules.wedge.state import Phase, WedgeGame

# How long a player has to say "I am here", before another's word makes them absent.
CALL = timedelta(seconds=30)


def undo(game: WedgeGame, seat: int, command: c.Undo | c.Consent) -> e.Decision:
    match command:
        case c.Undo() if terms.may_undo(game, seat):
            return [e.UndoAsked(seat)]
        case c.Consent(agreed) if seat in terms.consenters(game):
            return [e.Consented(seat, agreed)]
        case _:
            return Refusal.NOTHING_TO_UNDO


def pause(
    game: WedgeGame, sender: Viewer, command: c.Pause | c.Resume, world: World[Shelf]
) -> e.Decision:
    match command, game.position.clock:
        case c.Pause(), Running() as clock:
            allowed = terms.may_pause(game, sender.seat)
            return [clock.pause(world.now)] if allowed else Refusal.WRONG_ROLE
        case c.Resume(), Stopped() as clock:
            return [clock.resume(world.now)]
        case _:
            return Refusal.WRONG_PHASE


def leave(game: WedgeGame, sender: Viewer, command: c.Leave, world: World[Shelf]) -> e.Decision:
    seat = sender.seat if command.seat is None else command.seat
    if game.position.phase is Phase.OVER:
        return Refusal.GAME_OVER
    if seat is None or not 0 <= seat < len(game.table.people):
        return Refusal.NO_SUCH_SEAT
    if sender == HOST or sender.seat == seat or game.table[seat].away:
        return [e.WentAway(seat, command.skip)]
    if game.call or not game.table.started:
        return Refusal.WRONG_PHASE
    return [e.Called(seat, command.skip, world.now + CALL)]


def keep_time(game: WedgeGame, command: TimeUp | Outage, world: World[Shelf]) -> e.Decision:
    clock, call = game.position.clock, game.call
    if isinstance(command, Outage):
        # Nobody could answer a call while the server was down.
        events: list[e.Event] = [Returned(call.seat)] if call else []
        events += [clock.pause(command.since)] if isinstance(clock, Running) else []
        return events or Refusal.WRONG_PHASE
    if isinstance(clock, Running) and clock.is_up(world.now):
        return _time_up(game, world)
    if call and call.clock.is_up(world.now):
        return [e.WentAway(call.seat, call.skip)]
    return Refusal.WRONG_PHASE


def _time_up(game: WedgeGame, world: World[Shelf]) -> list[e.Event]:
    match game.position.phase:
        case Phase.CHOOSE:
            return turns.ask_the_final(game, world)
        case Phase.RULING:
            return [e.Judged(bool(turns.verdict(game, undecided=0)))]
        case _:
            return [e.Judged(False, by_computer=game.position.turn not in game.present)]
