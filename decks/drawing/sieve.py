"""A filter that is put to a few ids at a time, and never reads the rest of the table."""

import hashlib
import json
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import Exists, Model, OuterRef, QuerySet

Row = TypeVar("Row", bound=Model)


class Sieve(Generic[Row]):
    """Its SQL is made once: Django takes longer to write the query than the database to run it."""

    def __init__(self, rows: QuerySet[Row]) -> None:
        self._table = rows.model._base_manager
        # Inside a subquery the filter cannot tempt SQLite to scan one of its indexes.
        fitting = self._table.order_by().filter(Exists(rows.filter(pk=OuterRef("pk"))))
        self._sql, self._parameters = fitting.query.get_compiler(
            connection=connection, elide_empty=False
        ).as_sql()
        self.name = hashlib.sha256(repr((self._sql, self._parameters)).encode()).hexdigest()[:16]

    def ids(self, among: list[int]) -> list[int]:
        """Those that pass, in the order given."""
        with connection.cursor() as cursor:
            cursor.execute(*self._query("id", among))
            passed = {n for (n,) in cursor.fetchall()}
        return [n for n in among if n in passed]

    def rows(self, among: list[int]) -> list[Row]:
        passed = {row.pk: row for row in self._table.raw(*self._query("*", among))}
        return [passed[n] for n in among if n in passed]

    def _query(self, columns: str, among: list[int]) -> tuple[str, list[Any]]:
        # The ids are one parameter, since SQLite limits their number.
        is_sqlite = connection.vendor == "sqlite"
        test = "IN (SELECT value FROM json_each(%s))" if is_sqlite else "= ANY(%s::bigint[])"
        ids = json.dumps(among) if is_sqlite else f"{{{','.join(map(str, among))}}}"
        sql = f"SELECT {columns} FROM ({self._sql}) AS fitting WHERE id {test}"
        return sql, [*self._parameters, ids]
