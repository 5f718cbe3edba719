"""PostgreSQL's word that a game's log has grown. What it misses, the sweep finds a second later."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db import Error, connection

from games.live.database import SHARED
from games.live.storage import BELL

RETRY_SECONDS = 0.5

# Takes the game's code, its version, and the number of the connection that wrote it.
Ring = Callable[[str, int, int], object]


@contextmanager
def listening(ring: Ring) -> Iterator[None]:
    """`ring` is called on a thread of its own."""
    if not SHARED:
        yield
        return
    stopped = threading.Event()
    threading.Thread(target=_keep_listening, args=[ring, stopped], daemon=True).start()
    try:
        yield
    finally:
        stopped.set()


def _keep_listening(ring: Ring, stopped: threading.Event) -> None:
    while not stopped.is_set():
        try:
            _listen(ring, stopped)
        except Error:  # the sweep reports a database that is away
            stopped.wait(RETRY_SECONDS)
        finally:
            connection.close()


def _listen(ring: Ring, stopped: threading.Event) -> None:
    with connection.cursor() as cursor, connection.wrap_database_errors:
        cursor.execute(f"LISTEN {BELL}")
        for note in connection.connection.notifies():
            if stopped.is_set():
                return
            code, _, version = note.payload.partition(" ")
            if version.isdecimal():
                ring(code, int(version), note.pid)
