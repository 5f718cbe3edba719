"""The rooms' way to the database, off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import Error, connection

T = TypeVar("T")

# One thread with one lasting connection: SQLite has a single writer, and a batch is short.
THREAD = ThreadPoolExecutor(1, thread_name_prefix="rooms")


async def in_database(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(THREAD, _reconnecting, work)


def _reconnecting(work: Callable[[], T]) -> T:
    try:
        return work()
    except Error:
        connection.close()  # it may be dead; the next piece of work opens another
        raise
