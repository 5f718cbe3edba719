"""Reading the database as it was at one moment, while others go on writing."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

from dilim.backup.tables import Column, Kind, Row, Table, quoted
from dilim.database import schema

ROWS_AT_ONCE = 500
AS_TEXT = {
    "sqlite": dict.fromkeys([Kind.JSON, Kind.TIME, Kind.DATE], "CAST({} AS TEXT)"),
    "postgresql": {
        Kind.JSON: "{}::text",
        Kind.TIME: "replace(to_char({}, 'YYYY-MM-DD HH24:MI:SS.US'), '.000000', '')",
        Kind.DATE: "to_char({}, 'YYYY-MM-DD')",
    },
}


@contextmanager
def one_moment() -> Iterator[None]:
    """The moment is that of the first query inside."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")  # ours are IMMEDIATE, and would hold up the writers
            try:
                yield
            finally:
                connection.rollback()
        return
    names = ", ".join(map(quoted, schema.stored_tables()))
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        # It holds up only a migration: a table that one has rewritten would look empty from here.
        cursor.execute(f"LOCK TABLE {names} IN ACCESS SHARE MODE")
        yield


def count(table: Table) -> int:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT count(*) FROM {quoted(table.name)}")
        return int(cursor.fetchone()[0])


def rows(table: Table) -> Iterator[list[Row]]:
    """Past the managers, which hide some rows."""
    name, values = quoted(table.name), ", ".join(map(_value, table.columns))
    with connection.chunked_cursor() as cursor:
        cursor.execute(f"SELECT {values} FROM {name} ORDER BY {name}.{quoted(table.key)}")
        while some := cursor.fetchmany(ROWS_AT_ONCE):
            yield some


def _value(column: Column) -> str:
    return AS_TEXT[connection.vendor].get(column.kind, "{}").format(quoted(column.name))
