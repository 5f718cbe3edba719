"""Making a database out of a backup: its own schema, its rows, and then the later migrations."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management.sql import emit_post_migrate_signal
from django.db import connection

from decks.chunking import Progress
from dilim.backup import fitting
from dilim.backup.reading import Backup
from dilim.backup.tables import Row, Table, quoted
from dilim.database import counters, schema

# Each gives pairs of statements: one that takes a thing away, and one that brings it back.
SQLITE_INDEXES = """
    SELECT 'DROP INDEX "' || name || '"', sql FROM sqlite_master
    WHERE type = 'index' AND sql IS NOT NULL
"""
POSTGRESQL_INDEXES_AND_KEYS = """
    WITH ours AS (SELECT unnest(%s::text[])::regclass AS id)
    SELECT format('DROP INDEX %%s', indexrelid::regclass), pg_get_indexdef(indexrelid)
    FROM pg_index JOIN ours ON id = indrelid WHERE NOT indisunique
    UNION ALL
    SELECT format('ALTER TABLE %%s DROP CONSTRAINT %%I', id, conname),
        format('ALTER TABLE %%s ADD CONSTRAINT %%I %%s', id, conname, pg_get_constraintdef(oid))
    FROM pg_constraint JOIN ours ON id = conrelid WHERE contype = 'f'
"""


def load(backup: Backup, progress: Progress) -> None:
    """Into a database without Dilim's tables, inside `schema.all_or_nothing`."""
    schema.apply(backup.contents.migrations)
    with _unindexed(backup.tables):
        _execute([f"DELETE FROM {quoted(table.name)}" for table in backup.tables])  # the groups
        for table, rows in backup.every_row(progress):
            _insert(table, _converted(table, rows, backup.contents.database))
    counters.raise_to({name: table.last_id for name, table in backup.contents.tables.items()})
    with counters.kept():
        schema.apply(schema.known())
    emit_post_migrate_signal(0, False, connection.alias)  # makes the later models' permissions
    _execute([f"ANALYZE {name}" for name in _wanting_statistics()])


def _converted(table: Table, rows: list[Row], source: str) -> list[Row]:
    if source == connection.vendor:
        return rows
    if connection.vendor == "sqlite":
        return fitting.for_sqlite(table, rows)
    return fitting.for_postgresql(table, rows, [])


def _insert(table: Table, rows: list[Row]) -> None:
    into = f"{quoted(table.name)} ({', '.join(quoted(each.name) for each in table.columns)})"
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            blanks = ", ".join(["%s"] * len(table.columns))
            cursor.executemany(f"INSERT INTO {into} VALUES ({blanks})", rows)
            return
        with connection.wrap_database_errors, cursor.copy(f"COPY {into} FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)


@contextmanager
def _unindexed(tables: list[Table]) -> Iterator[None]:
    """An index is built, and a foreign key checked, much faster for all rows than for each."""
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute(SQLITE_INDEXES)
        else:
            cursor.execute(POSTGRESQL_INDEXES_AND_KEYS, [[quoted(each.name) for each in tables]])
        pairs = cursor.fetchall()
    _execute([away for away, _ in pairs])
    yield
    _execute([back for _, back in pairs])


def _wanting_statistics() -> list[str]:
    """PostgreSQL would plan the first minutes' queries for empty tables."""
    return [*map(quoted, schema.stored_tables())] if connection.vendor == "postgresql" else []


def _execute(statements: list[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
