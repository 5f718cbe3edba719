"""Picking rows at random without reading them all.

The ids of the table are walked in a shuffled order, and the database is asked which of the next
few fit the filter. Every row that fits is as likely as any other, whatever gaps the ids have. A
session goes on where it stopped, so its last draws cost what its first did. Only where few rows
fit, or the walk is at its end, are they all listed.
"""

import hashlib
import json
import random
from typing import Generic, TypeVar

from django.core.exceptions import EmptyResultSet
from django.db import connection
from django.db.models import Exists, Model, OuterRef, QuerySet
from django.db.models.expressions import RawSQL

from decks.drawing.memory import Memory
from decks.drawing.walk import Walk

Row = TypeVar("Row", bound=Model)

# Trying an id costs about as much as passing this many in a listing.
COST_OF_A_TRY = 20
FEWEST_TRIES = 100


class Pile(Generic[Row]):
    """The rows that fit a filter, less those that the memory has drawn."""

    def __init__(self, rows: QuerySet[Row], memory: Memory) -> None:
        self._rows, self._memory, self._table = rows.order_by(), memory, rows.model._meta.db_table
        self._all = rows.model._base_manager.order_by()
        # Inside a subquery the filter cannot tempt SQLite to scan one of its indexes.
        self._fitting = self._all.filter(Exists(self._rows.filter(pk=OuterRef("pk"))))

    def take(self, count: int) -> list[Row]:
        """Fewer only where no more are left."""
        ids = self._walked(count) or self._listed(count)
        self._memory.mark(self._table, ids)
        found = {row.pk: row for row in self._among(ids)} if ids else {}
        rows = [found[n] for n in ids if n in found]
        # One may have been changed or deleted since it was picked.
        return rows if len(rows) == len(ids) else rows + self.take(count - len(rows))

    def _walked(self, count: int) -> list[int]:
        """None at all, where a listing would be quicker."""
        highest = self._all.order_by("-pk").values_list("pk", flat=True).first() or 0
        name = self._walk_name(highest)
        walk = Walk(self._memory.seed + name, highest)
        start = place = self._memory.places.get(name, 0)
        most = max(highest // COST_OF_A_TRY, min(highest // 2, 10 * FEWEST_TRIES))
        ids: list[int] = []
        while len(ids) < count:
            tried, missing = place - start, count - len(ids)
            needed = missing * max(tried, 1) // (len(ids) + 1)  # at the rate so far
            if place == walk.length or max(needed, tried, FEWEST_TRIES) > most:
                return []
            tries = min(needed * 3 // 2, 8 * tried) if tried else 4 * count
            stretch = walk.stretch(place, min(place + max(tries, FEWEST_TRIES), walk.length))
            ids += self._fit([n for n in stretch if n <= highest])[:missing]
            place += stretch.index(ids[-1]) + 1 if len(ids) == count else len(stretch)
        self._memory.stop_at(name, place)
        return ids

    def _walk_name(self, highest: int) -> str:
        """Each filter has an order of its own, or one's draws would skew the next one's."""
        try:
            query = repr(self._rows.values("pk").query.sql_with_params())
        except EmptyResultSet:
            query = ""
        return f"{highest.bit_length()}:{hashlib.sha256(query.encode()).hexdigest()[:16]}"

    def _fit(self, ids: list[int]) -> list[int]:
        new = self._memory.new_among(self._table, ids)
        fitting = set(self._among(new).values_list("pk", flat=True))
        return [n for n in new if n in fitting]

    def _listed(self, count: int) -> list[int]:
        new = self._memory.new_among(self._table, set(self._rows.values_list("pk", flat=True)))
        return random.sample(new, min(count, len(new)))

    def _among(self, ids: list[int]) -> QuerySet[Row]:
        # As one parameter: Django takes longer over each of many than the database does.
        if connection.vendor == "sqlite":
            listed = RawSQL("SELECT value FROM json_each(%s)", [json.dumps(ids)])
        else:
            listed = RawSQL("SELECT unnest(%s::bigint[])", [f"{{{json.dumps(ids)[1:-1]}}}"])
        return self._fitting.filter(pk__in=listed)
