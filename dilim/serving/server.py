"""uvicorn, set up for games."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import FrameType

import uvicorn
from django.conf import settings
from django.db import connection
from django.urls import get_resolver
from filelock import FileLock, Timeout

from api.socket import LONGEST_MESSAGE
from decks.judging.judge import load_tables
from decks.refusal import Refusal
from dilim.serving.sockets import Socket, is_news
from games.live.rooms import house

OPEN_FILES = 65536
DRAIN_SECONDS = 3  # for the sockets, and again for requests
LOOK_SECONDS = 0.05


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
    def __init__(self, on_ready: Callable[[], None]) -> None:
        super().__init__(_prepared())
        self.on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self.on_ready()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """uvicorn would raise the signal again in the end, and a clean stop would not exit 0."""
        self.force_exit |= self.should_exit and sig == signal.SIGINT
        self.should_exit = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """uvicorn alone would close the sockets before their last commands are acknowledged."""
        self.stop_accepting()
        await asyncio.sleep(LOOK_SECONDS)  # to read what has arrived
        house().close()
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                while self._has_sockets() and not self.force_exit:
                    await asyncio.sleep(LOOK_SECONDS)
        await super().shutdown(sockets)

    def stop_accepting(self) -> None:
        for server in self.servers:
            server.close()

    def _has_sockets(self) -> bool:
        return any(isinstance(each, Socket) for each in self.server_state.connections)


def _prepared() -> uvicorn.Config:
    raise_open_file_limit()
    get_resolver().check()  # loads the views now, not during somebody's first request
    load_tables()  # the judge's, not at the first close, which every game would wait for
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
        timeout_graceful_shutdown=DRAIN_SECONDS,
    )
    config.load()
    logging.getLogger("uvicorn.error").addFilter(is_news)
    tune_python()
    return config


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
