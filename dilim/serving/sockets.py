"""uvicorn's WebSocket, made to carry a crowd and to put up with one bad client."""

import asyncio
import logging
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from api.outlets import TRANSPORT
from games import limits

# One read is parsed in one go, while everyone else waits.
LONGEST_READ = 4096
LONGEST_STALL = 30  # seconds


class Socket(WebSocketsSansIOProtocol):
    _stall: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = self.app_state | {TRANSPORT: transport}
        self.transport.set_write_buffer_limits(0)
        cast(Any, transport).max_size = LONGEST_READ

    def start_keepalive(self) -> None:
        """The handshake is over, and its headers would be a fifth of the connection's memory."""
        super().start_keepalive()
        self.scope["headers"] = []
        self.request.headers.clear()
        self.response.headers.clear()

    def send_receive_event_to_app(self) -> None:
        """uvicorn stops reading after every message. That is needed only when some are waiting."""
        keeps_up = self.queue.empty() and not self.read_paused
        self.read_paused |= keeps_up  # which makes it leave the transport alone
        super().send_receive_event_to_app()
        self.read_paused &= not keeps_up

    def pause_writing(self) -> None:
        """A mere close would wait for ever for a client that has stopped reading."""
        super().pause_writing()
        self._stall = self.loop.call_later(LONGEST_STALL, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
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


def is_news(record: logging.LogRecord) -> bool:
    """A client's broken text ends its socket, and must not fill the log with tracebacks."""
    return not str(record.msg).startswith("Invalid UTF-8")
