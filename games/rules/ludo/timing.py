"""What the server's clock leads to: a turn that runs out, and a page that stays closed."""

from datetime import timedelta
from functools import reduce

from games.rules.clock import Outage, TimeUp
from games.rules.game import Refusal, Viewer, World
from games.rules.ludo import commands as c
from games.rules.ludo import events as e
from games.rules.ludo import lobby, turns
from games.rules.ludo.box import Box
from games.rules.ludo.computer import command_for
from games.rules.ludo.evolving import evolve
from games.rules.ludo.race import Race
from games.rules.ludo.state import Ludo, Phase
from games.rules.table.events import Left, Missed
from games.rules.table.house_rules import STAND_IN

# Long enough to reload a page on a slow line.
RELOAD_TIME = timedelta(seconds=10)


def unload(ludo: Ludo, sender: Viewer, world: World[Box]) -> e.Decision:
    if sender.seat is None:
        return Refusal.WRONG_ROLE
    if ludo.phase is Phase.OVER:
        return Refusal.GAME_OVER
    if ludo.is_leaving(sender.seat) or ludo.table[sender.seat].away:
        return Refusal.ALREADY_DONE
    return [e.Unloaded(sender.seat, world.now + RELOAD_TIME)]


def keep_time(ludo: Ludo, command: c.ServerCommand, world: World[Box]) -> e.Decision:
    match command, ludo.race:
        case _ if ludo.phase is Phase.OVER:
            return Refusal.GAME_OVER
        case c.Open() | Outage(), None:
            return [lobby.wait_anew(ludo, world)]
        case Outage(), _:  # nobody is there to end a pause, so the time begins again
            return [
                e.Timed(
                    turns.time_limit(ludo, world, by_computer=ludo.computer_on_turn is not None)
                )
            ]
        case TimeUp(), race if gone := _gone(ludo, world):
            return gone if race else [*gone, lobby.wait_anew(reduce(evolve, gone, ludo), world)]
        case TimeUp(), race if ludo.is_up(world.now):
            return _time_up(ludo, race, world) if race else lobby.stop_waiting(ludo, world)
        case _:
            return Refusal.WRONG_PHASE


def _gone(ludo: Ludo, world: World[Box]) -> list[e.Event]:
    due = [ticket for ticket, until in ludo.leaving.items() if until <= world.now]
    return [Left(seat) for seat, person in enumerate(ludo.table.people) if person.ticket in due]


def _time_up(ludo: Ludo, race: Race, world: World[Box]) -> e.Decision:
    if asked := ludo.open_question:
        return [turns.defended(ludo, asked.move, False, None, world)]
    level = ludo.computer_on_turn
    played = turns.play(ludo, race, command_for(race, level or STAND_IN, world.dice), world)
    return played if level or isinstance(played, Refusal) else [Missed(race.turn), *played]
