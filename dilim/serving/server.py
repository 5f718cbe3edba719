"""uvicorn, set up for games."""

import gc
import logging
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import uvicorn
from django.conf import settings
from django.db import connection
from django.urls import get_resolver
from filelock import FileLock, Timeout

from api.socket import LONGEST_MESSAGE
from decks.refusal import Refusal
from dilim.serving.sockets import Socket, is_news

OPEN_FILES = 65536


@contextmanager
def only_server() -> Iterator[None]:
    """SQLite is for one server: a second could not hear what the first one writes."""
    lock = FileLock(settings.DATA_DIR / "serve.lock")
    try:
        if connection.vendor == "sqlite":
            lock.acquire(timeout=0)
    except Timeout:
        hint = "Stop it, or give this one its own DILIM_DATA_DIR."
        raise Refusal(f"Another Dilim is already serving {settings.DATA_DIR}. {hint}") from None
    try:
        yield
    finally:
        lock.release()


class Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self.on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self.on_ready()


def run(listener: socket.socket, on_ready: Callable[[], None]) -> None:
    raise_open_file_limit()
    connection.close()
    get_resolver().check()  # loads the views now, not during somebody's first request
    config = uvicorn.Config(
        "dilim.asgi:application",
        loop="asyncio",  # whose transports Socket knows
        ws=Socket,
        ws_max_size=LONGEST_MESSAGE,
        ws_per_message_deflate=False,
        backlog=4096,
        lifespan="on",
        log_config=None,
        access_log=False,
        proxy_headers=False,  # it would believe any on loopback; dilim.gate reads them
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    config.load()
    logging.getLogger("uvicorn.error").addFilter(is_news)
    tune_python()
    with suppress(KeyboardInterrupt):  # uvicorn raises it again after a clean stop
        Server(config, on_ready).run([listener])


def tune_python() -> None:
    # A commit lets go of the interpreter a dozen times, and would wait 5 ms to get it back.
    sys.setswitchinterval(0.0005)
    # The collector stops everything. It need not look at what is imported, nor at much at once.
    gc.collect()
    gc.freeze()
    gc.set_threshold(5000, 2, 30)


def raise_open_file_limit() -> None:
    """Each phone is an open file, and the usual limit is 1,024."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else hard
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
