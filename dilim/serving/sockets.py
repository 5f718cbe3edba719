"""uvicorn's WebSocket, made to carry a crowd and to put up with one bad client."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from api.outlets import TRANSPORT
from games import limits

# One read is parsed in one go, while everyone else waits.
LONGEST_READ = 4096
LONGEST_STALL = 30  # seconds
# Nobody waits to write to a socket: `Wire` drops a client that falls behind.
ALWAYS = asyncio.Event()
ALWAYS.set()


class Inbox:
    """As much of a queue as uvicorn uses. asyncio's own would take 3 KB of each connection."""

    __slots__ = ("_arrival", "_events")

    def __init__(self) -> None:
        self._events: list[object] = []
        self._arrival: asyncio.Future[None] | None = None

    def empty(self) -> bool:
        return not self._events

    def put_nowait(self, event: object) -> None:
        self._events.append(event)
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    async def get(self) -> object:
        while not self._events:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        return self._events.pop(0)


class Socket(WebSocketsSansIOProtocol):
    # Some of uvicorn's attributes. With over 30 in a dictionary, Python stops sharing its keys.
    __slots__ = (
        *("app", "client", "config", "conn", "frames", "logger", "loop", "queue", "request"),
        *("response", "scope", "server", "tasks", "transport", "writable"),
    )
    # The game sets it, and says whether it took the message. ASGI would wake a task for each.
    take_at_once: Callable[[bytes], bool] | None = None
    _stall: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.queue, self.writable = cast(Any, Inbox()), ALWAYS
        self.app_state = self.app_state | {TRANSPORT: transport}
        self.transport.set_write_buffer_limits(0)
        cast(Any, transport).max_size = LONGEST_READ

    def start_keepalive(self) -> None:
        """The handshake is over, and its headers would be a fifth of the connection's memory."""
        super().start_keepalive()
        self.scope["headers"] = []
        self.request.headers.clear()
        self.response.headers.clear()

    def connection_lost(self, exc: Exception | None) -> None:
        self.take_at_once = None
        super().connection_lost(exc)

    def handle_text(self, event: Frame) -> None:
        is_next = event.fin and self.queue.empty() and not self.close_sent
        take, body = self.take_at_once, bytes(event.data)
        if not (is_next and take and _is_text(body) and take(body)):
            super().handle_text(event)

    def pause_writing(self) -> None:
        """A mere close would wait for ever for a client that has stopped reading."""
        self._stall = self.loop.call_later(LONGEST_STALL, self.transport.abort)

    def resume_writing(self) -> None:
        if self._stall:
            self._stall.cancel()

    def handle_ping(self) -> None:
        if self._bears_another_frame():
            super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        if self._bears_another_frame():
            super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        if self._bears_another_frame():
            super().handle_cont(event)

    def _bears_another_frame(self) -> bool:
        """These never reach the game, which slows down a flood of messages."""
        if limits.BARE_FRAMES.take(str(self.client)):
            self.transport.abort()
        return not self.transport.is_closing()


def _is_text(body: bytes) -> bool:
    try:
        body.decode()
    except UnicodeDecodeError:
        return False
    return True


def is_news(record: logging.LogRecord) -> bool:
    """A client's broken text ends its socket, and must not fill the log with tracebacks."""
    return not str(record.msg).startswith("Invalid UTF-8")
