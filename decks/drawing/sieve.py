"""A filter that is put to a few ids at a time, and never reads the rest of the table."""

import hashlib
import json
from collections.abc import Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import Model, QuerySet
from django.db.models.expressions import RawSQL

Row = TypeVar("Row", bound=Model)
Query = tuple[str, Sequence[Any]]


class Sieve(Generic[Row]):
    """Keep one that is used often: Django takes longer to write its SQL than it takes to run.

    Its rows come with only these `columns`, where some are named.
    """

    def __init__(self, rows: QuerySet[Row], columns: Sequence[str] = ()) -> None:
        self._model, self._ids = rows.model, rows.order_by().values_list("pk")
        self.table = rows.model._meta.db_table
        self._columns = ", ".join(["id", *columns]) if columns else f'"{self.table}".*'
        # Inside such a subquery the filter cannot tempt a database to scan one of its indexes.
        self._test = _compiled(self._ids.filter(pk=RawSQL("tried.value", ()))[:1])
        self.name = hashlib.sha256(repr(self._test).encode()).hexdigest()[:16]
        self.tries_a_row = 1.0  # as the last draw found it

    def highest(self) -> int:
        """Of the whole table."""
        return _column(f'SELECT MAX(id) FROM "{self.table}"', ())[0] or 0

    def every_id(self) -> set[int]:
        return set(_column(*self._listing))

    def rows(self, among: list[int], most: int) -> list[Row]:
        """The first that pass, in the order given."""
        (tried, ids), (test, parameters) = _as_table(among), self._test
        passing = f"SELECT value FROM {tried} WHERE ({test}) IS NOT NULL LIMIT {most:d}"
        query = f'SELECT {self._columns} FROM "{self.table}" WHERE id {_is_among(passing)}'
        passed = {row.pk: row for row in self._model._base_manager.raw(query, [ids, *parameters])}
        return [passed[n] for n in among if n in passed]

    @cached_property
    def _listing(self) -> Query:
        return _compiled(self._ids)


def _compiled(rows: QuerySet[Any, Any]) -> Query:
    sql, parameters = rows.query.get_compiler(connection=connection, elide_empty=False).as_sql()
    return sql, parameters


def _as_table(ids: list[int]) -> tuple[str, str]:
    """The ids are one parameter, since SQLite limits their number."""
    if connection.vendor == "sqlite":
        return "json_each(%s) AS tried", json.dumps(ids)
    return "unnest(%s::bigint[]) AS tried (value)", f"{{{json.dumps(ids)[1:-1]}}}"


def _is_among(query: str) -> str:
    """PostgreSQL makes a join of IN, and with stale statistics runs the query for every row."""
    return f"IN ({query})" if connection.vendor == "sqlite" else f"= ANY(ARRAY({query}))"


def _column(sql: str, parameters: Sequence[Any]) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return [value for (value,) in cursor.fetchall()]
