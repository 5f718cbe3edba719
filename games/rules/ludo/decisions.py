"""What a command leads to."""

from games.rules.clock import Outage, TimeUp
from games.rules.game import SERVER, Refusal, Viewer, World
from games.rules.ludo import commands as c
from games.rules.ludo import events as e
from games.rules.ludo import lobby, timing, turns
from games.rules.ludo.box import Box
from games.rules.ludo.state import Ludo
from games.rules.table.decisions import shows_up


def decide(ludo: Ludo, sender: Viewer, command: c.Command, world: World[Box]) -> e.Decision:
    sender = ludo.table.seated(sender)
    match command:
        case c.Roll() | c.MovePiece() | c.Pass():
            return _and_back(ludo, sender, turns.take_turn(ludo, sender, command, world))
        case c.Answer():
            return _and_back(ludo, sender, turns.answer(ludo, sender, command, world))
        case c.Unload():
            return timing.unload(ludo, sender, world)
        case c.Open() | TimeUp() | Outage():
            return (
                timing.keep_time(ludo, command, world) if sender == SERVER else Refusal.WRONG_ROLE
            )
        case _:
            return lobby.at_table(ludo, sender, command, world)


def _and_back(ludo: Ludo, sender: Viewer, decision: e.Decision) -> e.Decision:
    if isinstance(decision, Refusal):
        return decision
    is_leaving = sender.seat is not None and ludo.is_leaving(sender.seat)
    return [*decision, *shows_up(ludo.table, sender, is_doubted=is_leaving)]
