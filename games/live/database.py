"""The rooms' way to the database, off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import Error, connection

T = TypeVar("T")

# Each has one lasting connection. SQLite has a single writer, and a batch is short.
WRITER = ThreadPoolExecutor(1, thread_name_prefix="writer")
# A long replay, or someone who guesses at codes, must hold up no game that is running.
READER = ThreadPoolExecutor(1, thread_name_prefix="reader")


def in_database(thread: ThreadPoolExecutor, work: Callable[[], T]) -> asyncio.Future[T]:
    return asyncio.get_running_loop().run_in_executor(thread, _reconnecting, work)


def _reconnecting(work: Callable[[], T]) -> T:
    try:
        return work()
    except Error:
        connection.close()  # it may be dead; the next piece of work opens another
        raise
