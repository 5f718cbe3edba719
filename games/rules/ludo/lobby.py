"""Before the start: a table waits for its players, and closes if none come."""

from datetime import timedelta

from games.rules.game import HOST, Viewer, World
from games.rules.ludo import events as e
from games.rules.ludo import turns
from games.rules.ludo.box import Box
from games.rules.ludo.evolving import evolve
from games.rules.ludo.house_rules import FEWEST_SEATS
from games.rules.ludo.state import Ludo, Phase
from games.rules.seats import Joined
from games.rules.table.commands import Start, TableCommand
from games.rules.table.decisions import decide_at_table
from games.rules.table.events import Left, Removed, Returned, Started
from games.rules.table.evolving import evolve_table

# A table that is not started closes this long after the last person came or went.
LOBBY_TIME = timedelta(minutes=30)
# Strangers cannot call a host who has wandered off, so two of them wait no longer than this.
STRANGERS_TIME = timedelta(minutes=2)


def at_table(ludo: Ludo, sender: Viewer, command: TableCommand, world: World[Box]) -> e.Decision:
    events = decide_at_table(ludo.table, sender, command, world.dice, over=ludo.phase is Phase.OVER)
    match events:
        case [*_, Started(starter=starter)]:
            by_computer = starter >= len(evolve_table(ludo.table, events[0]).people)
            return [*events, e.Timed(turns.time_limit(ludo, world, by_computer=by_computer))]
        case [Joined() | Left() | Returned() | Removed() as change] if ludo.race is None:
            after = evolve(ludo, change)
            stays_open = _present(after) or sender == HOST
            return [change, wait_anew(after, world) if stays_open else e.Abandoned()]
        case _:
            return events


def wait_anew(ludo: Ludo, world: World[Box]) -> e.Timed:
    return e.Timed(world.now + (STRANGERS_TIME if _starts_itself(ludo) else LOBBY_TIME))


def stop_waiting(ludo: Ludo, world: World[Box]) -> e.Decision:
    start = Start(fill=ludo.rules.fill is not None)
    return at_table(ludo, HOST, start, world) if _starts_itself(ludo) else [e.Abandoned()]


def _starts_itself(ludo: Ludo) -> bool:
    return ludo.rules.listed and _present(ludo) >= FEWEST_SEATS


def _present(ludo: Ludo) -> int:
    return sum(not person.away for person in ludo.table.people)
