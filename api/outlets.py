"""How messages leave for one client. Nobody waits for it, and it is dropped if it stops reading."""

import asyncio
import struct
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

Send = Callable[[Mapping[str, Any]], Awaitable[None]]

# Where `dilim serve` puts the connection, in the scope's state.
TRANSPORT = "dilim.transport"
BYTES_BEHIND = 256 * 1024
WRITES_BEHIND = 4  # of its largest, where that is more: a host's view can have megabytes
MOST_UNSENT = 256
TEXT_FRAME = 0x81


class Wire:
    """Straight to the connection: by ASGI, each message costs a task and a call to the kernel."""

    __slots__ = ("_allowed", "_transport")

    def __init__(self, transport: asyncio.WriteTransport) -> None:
        self._transport, self._allowed = transport, BYTES_BEHIND

    def put(self, *messages: bytes) -> None:
        transport, frames = self._transport, b""
        for message in messages:
            frames += _frame_head(len(message)) + message
        if len(frames) * WRITES_BEHIND > self._allowed:
            self._allowed = len(frames) * WRITES_BEHIND
        if transport.get_write_buffer_size() > self._allowed:
            transport.abort()
        elif not transport.is_closing():
            transport.write(frames)

    def close(self) -> None:
        """The server closes the connection."""


@lru_cache(maxsize=1024)
def _frame_head(length: int) -> bytes:
    """RFC 6455, section 5.2."""
    if length < 126:
        return struct.pack("!BB", TEXT_FRAME, length)
    if length < 2**16:
        return struct.pack("!BBH", TEXT_FRAME, 126, length)
    return struct.pack("!BBQ", TEXT_FRAME, 127, length)


class Outbox:
    """Under any other ASGI server: one bounded queue and one writer."""

    def __init__(self, send: Send, drop: Callable[[], object]) -> None:
        self._send, self._drop = send, drop
        self._unsent: deque[bytes] = deque()
        self._writer: asyncio.Task[None] | None = None
        self._closed = False

    def put(self, *messages: bytes) -> None:
        if self._closed:
            return
        if len(self._unsent) >= MOST_UNSENT:
            self.close()
            self._drop()
            return
        self._unsent += messages
        if self._writer is None:
            self._writer = asyncio.create_task(self._write())

    def close(self) -> None:
        self._closed = True
        if self._writer:
            self._writer.cancel()

    async def _write(self) -> None:
        with suppress(OSError):  # the client has gone, as the reader is about to hear
            while self._unsent:
                await self._send(
                    {"type": "websocket.send", "text": self._unsent.popleft().decode()}
                )
        self._writer = None
