"""What a real evening needs beside the rules: an undo, a pause, and an empty chair."""

from datetime import timedelta

from games.rules.clock import Running, Stopped
from games.rules.game import HOST, Refusal, Role, Viewer, World
from games.rules.wedge import commands as c
from games.rules.wedge import events as e
from games.rules.wedge import terms
from games.rules.wedge.box import Box
from games.rules.wedge.state import Phase, WedgeGame

# How long a player has to say "I am here", before another's word makes them absent.
CALL = timedelta(seconds=30)


def interrupt(
    game: WedgeGame, sender: Viewer, command: c.Interruption, world: World[Box]
) -> e.Decision:
    if isinstance(command, c.Undo | c.Consent):
        return Refusal.WRONG_ROLE if sender.seat is None else _undo(game, sender.seat, command)
    if sender != HOST and sender.role is not Role.PLAYER:
        return Refusal.WRONG_ROLE
    if isinstance(command, c.Leave):
        return _leave(game, sender, command, world)
    return _pause(game, sender, command, world)


def _undo(game: WedgeGame, seat: int, command: c.Undo | c.Consent) -> e.Decision:
    match command:
        case c.Undo() if terms.may_undo(game, seat):
            return [e.UndoAsked(seat)]
        case c.Consent(agreed) if seat in terms.consenters(game):
            return [e.Consented(seat, agreed)]
        case _:
            return Refusal.NOTHING_TO_UNDO


def _pause(
    game: WedgeGame, sender: Viewer, command: c.Pause | c.Resume, world: World[Box]
) -> e.Decision:
    match command, game.position.clock:
        case c.Pause(), Running() as clock:
            allowed = terms.may_pause(game, sender.seat)
            return [clock.pause(world.now)] if allowed else Refusal.WRONG_ROLE
        case c.Resume(), Stopped() as clock:
            return [clock.resume(world.now)]
        case _:
            return Refusal.WRONG_PHASE


def _leave(game: WedgeGame, sender: Viewer, command: c.Leave, world: World[Box]) -> e.Decision:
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
