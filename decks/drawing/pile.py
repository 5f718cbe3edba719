"""Picking rows at random without reading them all.

The ids of the table are walked in a shuffled order, and the database is asked which of the next
few fit the filter. Every row that fits is as likely as any other, whatever gaps the ids have. A
session goes on where it stopped, so its last draws cost what its first did. Only where few rows
fit, or the walk is at its end, are they all listed.
"""

import random
from typing import Generic

from decks.drawing.memory import Memory
from decks.drawing.sieve import Row, Sieve
from decks.drawing.walk import Walk

FEWEST_TRIES = 100  # that are worth a query


class Pile(Generic[Row]):
    """The rows that pass a sieve, less those that the memory has drawn."""

    def __init__(self, sieve: Sieve[Row], memory: Memory) -> None:
        self._sieve, self._memory, self._highest = sieve, memory, sieve.highest()

    def take(self, count: int) -> list[Row]:
        """Fewer only where no more are left."""
        rows = self._walked(count) or self._listed(count)
        self._memory.mark(self._sieve.table, [row.pk for row in rows])
        return rows

    def _walked(self, count: int) -> list[Row]:
        """None at all, where a listing would be quicker."""
        sieve, highest = self._sieve, self._highest
        # Each filter has an order of its own, or one's draws would skew the next one's.
        name = f"{sieve.name}:{highest.bit_length()}"
        walk = Walk(self._memory.seed + name, highest)
        start = place = self._memory.places.get(name, 0)
        rows: list[Row] = []
        while missing := count - len(rows):
            tries = self._next_tries(missing, len(rows), place - start)
            if not (stretch := walk.stretch(place, min(place + tries, walk.length))):
                return []
            new = self._memory.new_among(sieve.table, [n for n in stretch if n <= highest])
            rows += sieve.rows(new, missing)
            place += stretch.index(rows[-1].pk) + 1 if len(rows) == count else len(stretch)
        self._memory.stop_at(name, place)
        sieve.tries_a_row = (place - start + sieve.tries_a_row) / (count + 1)
        return rows

    def _listed(self, count: int) -> list[Row]:
        sieve, every_id = self._sieve, self._sieve.every_id()
        sieve.tries_a_row = self._highest / (len(every_id) + 1)
        new = self._memory.new_among(sieve.table, every_id)
        picked = random.sample(new, min(count, len(new)))
        rows = sieve.rows(picked, count)
        # One may have been changed or deleted since it was listed.
        return rows if len(rows) == len(picked) else self._listed(count)

    def _next_tries(self, missing: int, found: int, tried: int) -> int:
        """As many as the rate so far asks for; none where that is a large share of the table."""
        needed = int(missing * (tried + self._sieve.tries_a_row) / (found + 1))
        worth_trying = max(self._highest // 20, min(self._highest // 2, 10 * FEWEST_TRIES))
        if max(needed, tried, FEWEST_TRIES) > worth_trying:
            return 0
        # Some to spare, for bad luck. A rate from few tries says little, so they grow by steps.
        tries = needed * 5 // 4
        return max(FEWEST_TRIES, min(tries, 4 * tried) if tried else tries)
