"""Locks between processes, which end with the process that holds them."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import connection
from filelock import FileLock


@contextmanager
def one_at_a_time(job: str) -> Iterator[None]:
    """Wait until nobody else who uses this database is doing `job`."""
    if connection.vendor == "sqlite":
        with FileLock(settings.DATA_DIR / f"{job}.lock"):
            yield
        return
    key = zlib.crc32(f"dilim.{job}".encode())
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [key])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [key])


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
