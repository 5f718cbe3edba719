"""Picking rows at random without reading them all.

The ids of the table are walked in a shuffled order, and the database is asked which of the next
few fit the filter. Every row that fits is as likely as any other, whatever gaps the ids have. A
session goes on where it stopped, so its last draws cost what its first did. Only where few rows
fit, or the walk is at its end, are they all listed.
"""

import random
from typing import Generic

from django.db.models import QuerySet

from decks.drawing.memory import Memory
from decks.drawing.sieve import Row, Sieve
from decks.drawing.walk import Walk

FEWEST_TRIES = 100  # that are worth a query


class Pile(Generic[Row]):
    """The rows that fit a filter, less those that the memory has drawn."""

    def __init__(self, rows: QuerySet[Row], memory: Memory) -> None:
        self._rows, self._memory, self._table = rows.order_by(), memory, rows.model._meta.db_table
        self._sieve = Sieve(self._rows)

    def take(self, count: int) -> list[Row]:
        """Fewer only where no more are left."""
        ids = self._walked(count) or self._listed(count)
        self._memory.mark(self._table, ids)
        rows = self._sieve.rows(ids)
        # One may have been changed or deleted since it was picked.
        return rows if len(rows) == len(ids) else rows + self.take(count - len(rows))

    def _walked(self, count: int) -> list[int]:
        """None at all, where a listing would be quicker."""
        every_id = self._rows.model._base_manager.values_list("pk", flat=True)
        highest = every_id.order_by("-pk").first() or 0
        # Each filter has an order of its own, or one's draws would skew the next one's.
        name = f"{self._sieve.name}:{highest.bit_length()}"
        walk = Walk(self._memory.seed + name, highest)
        start = place = self._memory.places.get(name, 0)
        ids: list[int] = []
        while missing := count - len(ids):
            tries = _next_tries(missing, len(ids), place - start, highest)
            if not (stretch := walk.stretch(place, min(place + tries, walk.length))):
                return []
            new = self._memory.new_among(self._table, (n for n in stretch if n <= highest))
            ids += self._sieve.ids(new)[:missing]
            place += stretch.index(ids[-1]) + 1 if len(ids) == count else len(stretch)
        self._memory.stop_at(name, place)
        return ids

    def _listed(self, count: int) -> list[int]:
        new = self._memory.new_among(self._table, set(self._rows.values_list("pk", flat=True)))
        return random.sample(new, min(count, len(new)))


def _next_tries(missing: int, found: int, tried: int, highest: int) -> int:
    """As many as the rate so far asks for; none where that is a large share of the table."""
    needed = missing * (tried + 1) // (found + 1)
    worth_trying = max(highest // 20, min(highest // 2, 10 * FEWEST_TRIES))
    if max(needed, tried, FEWEST_TRIES) > worth_trying:
        return 0
    # A rate from few tries says little, so they grow by steps.
    return max(FEWEST_TRIES, min(needed * 9 // 8, 4 * tried) if tried else 2 * missing)
