"""Locks between processes, which end with the process that holds them."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.db import Error, OperationalError, connection, transaction
from filelock import FileLock, Timeout


class Taken(Exception):
    """Somebody else has the lock."""


@contextmanager
def serial_transaction(subject: str = "bank") -> Iterator[None]:
    """A transaction that no other on this subject overlaps, so what it has checked stays true.

    In SQLite every transaction is one. In PostgreSQL readers and live games go on beside it. Let
    it be the outermost, or two transactions may wait for each other.
    """
    with transaction.atomic():
        if connection.vendor == "postgresql":
            _advisory("pg_advisory_xact_lock", f"writing.{subject}")
        yield


@contextmanager
def one_at_a_time(job: str, *, waits: bool = True) -> Iterator[None]:
    """Wait until nobody else who uses this database is doing `job`, or else raise `Taken`."""
    try:
        # In PostgreSQL too: this lock outlasts a restart of the database.
        file = FileLock(settings.DATA_DIR / f"{job}.lock").acquire(blocking=waits)
    except Timeout:
        raise Taken from None
    with file:
        if connection.vendor == "sqlite":
            yield
        else:
            with _in_the_database(job, waits):
                yield


def is_free(job: str) -> bool:
    try:
        with one_at_a_time(job, waits=False):
            return True
    except Taken:
        return False


@contextmanager
def _in_the_database(job: str, waits: bool) -> Iterator[None]:
    """This lock dies with its connection, and Django may open another without a word."""
    if _advisory("pg_advisory_lock" if waits else "pg_try_advisory_lock", job) is False:
        raise Taken
    session = connection.connection

    def while_held(execute: Callable[..., Any], *statement: Any) -> Any:
        if connection.connection is not session:
            raise OperationalError("the connection was lost")
        return execute(*statement)

    with connection.execute_wrapper(while_held):
        try:
            yield
        finally:
            try:
                _advisory("pg_advisory_unlock", job)
            except Error:  # this unlocks too, and hides no error of the work
                connection.close()


def _advisory(function: str, name: str) -> object:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(%s)", [zlib.crc32(f"dilim.{name}".encode())])
        return cursor.fetchone()[0]


@contextmanager
def right_of_way() -> Iterator[None]:
    """For a live game's write, which a long job lets pass in `give_way`.

    SQLite keeps no queue of writers. One that waits only retries now and then, and may miss the
    gaps between a job's transactions for seconds.
    """
    # A transaction has the database already, and whoever holds this lock is waiting for that.
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        yield
        return
    with FileLock(settings.DATA_DIR / "write.lock").acquire(poll_interval=0.001):
        yield


def give_way() -> None:
    with right_of_way():
        pass
