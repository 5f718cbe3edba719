"""The rooms' way to the database, off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import Error, InterfaceError, InternalError, OperationalError, connection

T = TypeVar("T")

# Whether other processes may be serving the same games.
SHARED = connection.vendor == "postgresql"
# A full disk, or a database that is away or has ended the session: no game is to blame.
OUTAGES = (OperationalError, InterfaceError, InternalError, OSError)

# Each has one lasting connection. SQLite has a single writer, and a batch is short.
WRITER = ThreadPoolExecutor(1, thread_name_prefix="writer")
# A long replay, or someone who guesses at codes, must hold up no game that is running.
READER = ThreadPoolExecutor(1, thread_name_prefix="reader")


def in_database(thread: ThreadPoolExecutor, work: Callable[[], T]) -> asyncio.Future[T]:
    """`work` must be safe to repeat."""
    return asyncio.get_running_loop().run_in_executor(thread, _reconnecting, work)


def _reconnecting(work: Callable[[], T]) -> T:
    """A connection that was open may have died since, with a database that is back by now."""
    was_open = connection.connection is not None
    try:
        return work()
    except Error as error:
        connection.close()
        if not (SHARED and was_open and isinstance(error, OUTAGES)):
            raise
    return _reconnecting(work)
