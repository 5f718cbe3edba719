"""Is another Dilim using the database? An upgrade or a restore would pull it from under it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import connection
from filelock import FileLock, Timeout

from decks.refusal import Refusal
from dilim.database import schema

PATIENCE = 3  # seconds, for a server that has just been stopped, or a command that is ending
# Our connections share a name. The first release gave none, but its server keeps asking for jobs.
# One that waits for the lock on migrations has not begun to use the database.
OTHERS = """
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()
    AND (
        application_name = current_setting('application_name')
        OR application_name = '' AND query LIKE 'SELECT 1 AS "a" FROM "decks_job"%'
    )
    AND wait_event IS DISTINCT FROM 'advisory'
"""


@contextmanager
def alone(act: str) -> Iterator[None]:
    """Hold the lock on migrations as well, so that no other Dilim starts meanwhile."""
    lock = FileLock(settings.DATA_DIR / "serve.lock")
    try:
        if connection.vendor == "sqlite":
            lock.acquire(timeout=0)
        elif _others_stay():
            raise in_use(act)
    except Timeout:
        raise in_use(act) from None
    try:
        yield
    finally:
        lock.release()


def in_use(act: str) -> Refusal:
    return Refusal(
        f"A running Dilim server or command is using {schema.place()}. Stop it before {act}."
    )


def _others_stay() -> bool:
    give_up = time.monotonic() + PATIENCE
    with connection.cursor() as cursor:
        while time.monotonic() < give_up:
            cursor.execute("SELECT pg_stat_clear_snapshot()")
            cursor.execute(OTHERS)
            if cursor.fetchone() == (0,):
                return False
            time.sleep(0.1)
    return True
