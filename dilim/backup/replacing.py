"""Putting a new database in the old one's place, in one step that a kill cannot divide."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from django.db import connection

from dilim.backup import staging
from dilim.backup.tables import quoted
from dilim.database import company, copies, schema

SIDE_FILES = ("-wal", "-shm", "-journal")


def new_database() -> AbstractContextManager[None]:
    """Inside, the database is empty. It takes the old one's place only at a good end."""
    return _new_file() if connection.vendor == "sqlite" else _new_tables()


def copy_file_to(aside: Path) -> None:
    """SQLite's, byte for byte, whatever is wrong with it."""
    connection.close()
    aside.mkdir(mode=0o700)
    for path in filter(Path.exists, [_file(), *_side_files()]):
        copies.to_disk(Path(shutil.copy(path, aside)))


@contextmanager
def _new_tables() -> Iterator[None]:
    with schema.all_or_nothing():
        with connection.cursor() as cursor:
            cursor.execute("SET LOCAL statement_timeout = 0")
            if names := ", ".join(map(quoted, schema.stored_tables())):
                cursor.execute(f"DROP TABLE {names}")
        yield


@contextmanager
def _new_file() -> Iterator[None]:
    _let_go()
    old, new = _file(), staging.place() / "dilim.sqlite3"
    connection.settings_dict["NAME"] = new
    try:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA journal_mode=DELETE")  # its log would write everything twice
        with schema.all_or_nothing():
            yield
    finally:
        connection.close()
        connection.settings_dict["NAME"] = old
    _let_go()
    for path in _side_files():  # only a damaged file has any left
        path.unlink(missing_ok=True)
    new.replace(old)
    copies.to_disk(old.parent)


def _let_go() -> None:
    """SQLite folds its log into the file for good only if nobody else has the file open."""
    connection.close()
    try:
        with closing(sqlite3.connect(_file(), timeout=0)) as database:
            database.execute("PRAGMA journal_mode=DELETE")
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise company.in_use("a restore") from error


def _file() -> Path:
    return Path(connection.settings_dict["NAME"])


def _side_files() -> list[Path]:
    return [Path(f"{_file()}{suffix}") for suffix in SIDE_FILES]
