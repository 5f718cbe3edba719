"""The game socket, as a bare ASGI handler."""

import asyncio
import io
import re
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.core.handlers.asgi import ASGIRequest
from django.utils import translation
from rest_framework.exceptions import APIException

from api import protocol
from api.errors import check_outcome, check_rate, described
from api.parsers import json_object, shaped
from games import limits
from games.live.gallery import Listener, message
from games.live.log import Outcome
from games.live.room import Room
from games.rules.game import Viewer

Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]

ROUTE = re.compile(r"/ws/games/(\w+)/")
LONGEST_MESSAGE = 16 * 1024
MOST_UNSENT = 256
HELLO_SECONDS = 10


@dataclass(frozen=True)
class Hello:
    token: str | None = None


class Outbox:
    """One bounded queue and one writer, so that a slow phone holds up nobody."""

    def __init__(self, send: Send, drop: Callable[[], object]) -> None:
        self._send, self._drop = send, drop
        self._unsent: deque[str] = deque()
        self._writer: asyncio.Task[None] | None = None
        self._closed = False

    def put(self, text: str) -> None:
        if self._closed:
            return
        if len(self._unsent) >= MOST_UNSENT:
            self.close()
            self._drop()
            return
        self._unsent.append(text)
        if self._writer is None:
            self._writer = asyncio.create_task(self._write())

    def close(self) -> None:
        self._closed = True
        if self._writer:
            self._writer.cancel()

    async def _write(self) -> None:
        with suppress(OSError):  # the client has gone, as the reader is about to hear
            while self._unsent:
                await self._send({"type": "websocket.send", "text": self._unsent.popleft()})
        self._writer = None


async def game_socket(scope: dict[str, Any], receive: Receive, send: Send) -> None:
    await receive()
    route = ROUTE.fullmatch(scope["path"])
    if route is None:
        await send({"type": "websocket.close"})
        return
    await send({"type": "websocket.accept"})
    language, address = _language(scope), (scope.get("client") or [""])[0]
    # TimeoutError, for a client that is silent or does not read, is an OSError too.
    with suppress(OSError), translation.override(language):
        try:
            hello = await asyncio.wait_for(_next_message(receive), HELLO_SECONDS)
            if hello is not None:
                token = shaped(json_object(hello), Hello).token
                await _attend(*await protocol.admit(route[1], token, address), receive, send)
        except APIException as error:
            await send({"type": "websocket.send", "text": _refused(None, error)})
            await send({"type": "websocket.close", "code": 4000 + error.status_code})


async def _attend(room: Room, viewer: Viewer, receive: Receive, send: Send) -> None:
    async with asyncio.timeout(None) as patience:
        outbox = Outbox(send, drop=partial(patience.reschedule, 0))
        listener = Listener(viewer, outbox.put)
        room.gallery.enter(listener)
        try:
            while (body := await _next_message(receive)) is not None:
                _take_command(room, listener, body)
        finally:
            room.gallery.leave(listener)
            outbox.close()


def _take_command(room: Room, listener: Listener, body: bytes) -> None:
    fields: dict[str, Any] = {}
    try:
        fields = json_object(body)
        if fields.get("type") == "ping":  # a page cannot see the protocol's own pings
            check_rate(limits.PINGS.take(str(id(listener))))
            return listener.send(message(type="pong"))
        outcome = room.submit(protocol.command_order(room, listener.viewer, fields))
    except APIException as error:
        listener.send(_refused(fields.get("id"), error))
    else:
        outcome.add_done_callback(partial(_reply, listener, fields["id"]))


def _reply(listener: Listener, id: object, outcome: asyncio.Future[Outcome]) -> None:
    try:
        check_outcome(outcome.result())
    except APIException as error:
        listener.send(_refused(id, error))
    else:
        listener.send(message(type="ack", id=id))


def _refused(id: object, error: APIException) -> str:
    return message(type="refused", id=id if isinstance(id, str | int) else None, **described(error))


async def _next_message(receive: Receive) -> bytes | None:
    event = await receive()
    if event["type"] != "websocket.receive":
        return None
    return event.get("bytes") or (event.get("text") or "").encode()


def _language(scope: dict[str, Any]) -> str:
    """As for a page: the switch's cookie, or else the browser's own language."""
    request = ASGIRequest(scope | {"method": "GET"}, io.BytesIO())
    return translation.get_language_from_request(request)
