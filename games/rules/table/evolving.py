"""What an event does to the table."""

from dataclasses import replace
from typing import Any

from games.rules.seats import Joined
from games.rules.table import events as e
from games.rules.table.state import Sitter, Table, with_computers

# A person who lets the time run out this often in a row is taken to have left.
MOST_MISSES = 2


def evolve_table(table: Table, event: e.TableEvent) -> Table:
    match event:
        case Joined(ticket, name):
            people = (*table.people, Sitter(name, ticket=ticket))
            sitters = with_computers(people, table.rules.bots)
            return replace(table, sitters=sitters, tickets=ticket + 1)
        case e.Removed(seat):
            people = table.people[:seat] + table.people[seat + 1 :]
            return replace(table, sitters=with_computers(people, table.rules.bots))
        case e.Started(computers, opening):
            return replace(table, sitters=with_computers(table.people, computers), opening=opening)
        case e.Left(seat):
            return _changing(table, seat, away=True)
        case e.Returned(seat):
            return _changing(table, seat, away=False, misses=0)
        case e.Missed(seat):
            misses = table[seat].misses + 1
            return _changing(table, seat, away=misses >= MOST_MISSES, misses=misses)
        case e.Rematched(code):
            return replace(table, rematch=code)


def _changing(table: Table, seat: int, **changes: Any) -> Table:
    sitter = replace(table[seat], **changes)
    return replace(table, sitters=(*table.sitters[:seat], sitter, *table.sitters[seat + 1 :]))
