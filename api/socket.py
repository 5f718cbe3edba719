"""The game socket, as a bare ASGI handler."""

import asyncio
import io
import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from contextvars import copy_context
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.core.handlers.asgi import ASGIRequest
from django.utils import translation
from rest_framework.exceptions import APIException

from accounts.address import household
from api import protocol
from api.errors import check_outcome, check_rate, described
from api.outlets import TRANSPORT, Outbox, Send, Wire
from api.parsers import json_object, shaped
from games import limits
from games.live.database import SHARED
from games.live.gallery import Listener, message
from games.live.log import Outcome
from games.live.room import Room
from games.rules.game import Viewer

Scope = dict[str, Any]
Receive = Callable[[], Awaitable[Mapping[str, Any]]]

ROUTE = re.compile(r"/ws/games/(\w+)/")
LONGEST_MESSAGE = 16 * 1024
HELLO_SECONDS = 10
SERVICE_RESTART = 1012


@dataclass(frozen=True)
class Hello:
    token: str | None = None


async def game_socket(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    route = ROUTE.fullmatch(scope["path"])
    if route is None:
        await send({"type": "websocket.close"})
        return
    translation.activate(_language(scope))  # for this socket's task alone
    await send({"type": "websocket.accept"})
    # TimeoutError, for a client that is silent or does not read, is an OSError too.
    with suppress(OSError):
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                hello = await _next_message(receive)
            if hello is not None:
                await _visit(route[1], shaped(json_object(hello), Hello), scope, receive, send)
        except APIException as error:
            await send({"type": "websocket.send", "text": _refused(None, error).decode()})
            await send({"type": "websocket.close", "code": 4000 + error.status_code})


async def _visit(code: str, hello: Hello, scope: Scope, receive: Receive, send: Send) -> None:
    room, viewer = await protocol.admit(code, hello.token, _address(scope))
    if SHARED:  # the seat, or a later view, may have come from another process
        await protocol.carry_out(room, viewer, None)
    await _attend(room, viewer, scope, receive, send)
    if room.is_closed:
        await protocol.carry_out(room, viewer, None)  # behind the commands that await a reply
        await send({"type": "websocket.close", "code": SERVICE_RESTART})


async def _attend(room: Room, viewer: Viewer, scope: Scope, receive: Receive, send: Send) -> None:
    transport = scope.get("state", {}).get(TRANSPORT)
    patience = asyncio.timeout(None)
    drop = partial(_hang_up, patience)
    outlet = Wire(transport) if transport else Outbox(send, drop)
    listener = Listener(viewer, outlet.put, drop)
    talker = protocol.talker(room, viewer, _address(scope))
    room.gallery.enter(listener)
    if transport and not transport.is_closing():  # the context holds the client's language
        in_context: Any = copy_context().run
        at_once = partial(in_context, _take_if_due, room, listener, talker)
        transport.get_protocol().take_at_once = at_once
    try:
        async with patience:
            while not room.is_closed and (body := await _next_message(receive)) is not None:
                _take_message(room, listener, body)
                await limits.MESSAGES.pace(talker)
    except TimeoutError:
        if not room.is_closed:
            raise
    finally:
        room.gallery.leave(listener)
        if not room.is_closed:
            outlet.close()


def _hang_up(patience: asyncio.Timeout) -> None:
    if not patience.expired():
        patience.reschedule(0)


def _take_if_due(room: Room, listener: Listener, talker: str, body: bytes) -> bool:
    """A message that comes too fast goes round by ASGI, where its sender is held back."""
    if is_due := not room.is_closed and not limits.MESSAGES.take(talker):
        _take_message(room, listener, body)
    return is_due


def _take_message(room: Room, listener: Listener, body: bytes) -> None:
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
        outcome.add_done_callback(partial(_reply, room, listener, fields["id"]))


def _reply(room: Room, listener: Listener, id: object, outcome: asyncio.Future[Outcome]) -> None:
    try:
        check_outcome(outcome.result())
    except APIException as error:
        listener.send(_refused(id, error))
    else:
        room.gallery.reply(listener, message(type="ack", id=id))


def _refused(id: object, error: APIException) -> bytes:
    return message(type="refused", id=id if isinstance(id, str | int) else None, **described(error))


async def _next_message(receive: Receive) -> bytes | None:
    event = await receive()
    if event["type"] != "websocket.receive":
        return None
    return event.get("bytes") or (event.get("text") or "").encode()


def _address(scope: Scope) -> str:
    return household((scope.get("client") or [""])[0])


def _language(scope: Scope) -> str:
    """As for a page: the switch's cookie, or else the browser's own language."""
    request = ASGIRequest(scope | {"method": "GET"}, io.BytesIO())
    return translation.get_language_from_request(request)
