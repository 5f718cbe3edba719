"""The routes of one game, where X-Game-Token says who is asking. They need no account.

They run on the event loop, beside the rooms: nothing here may wait, or use the ORM.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import Any, cast

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from msgspec.json import encode
from rest_framework import exceptions

from accounts.address import address_of
from api import protocol
from api.errors import Refused, described, too_large
from api.parsers import JSONParser
from games import limits
from games.live.log import Order, Outcome
from games.live.room import Room
from games.rules.game import HOST, Json, Viewer, player
from games.rules.seats import Joined
from games.tokens import token_for

View = Callable[..., Coroutine[Any, Any, HttpResponse]]


@dataclass(frozen=True)
class Call:
    request: HttpRequest
    address: str
    room: Room
    viewer: Viewer

    def fields(self) -> dict[str, Any]:
        if self.request.content_type != JSONParser.media_type:
            raise exceptions.UnsupportedMediaType(self.request.content_type or "")
        try:
            return cast(dict[str, Any], JSONParser().parse(cast(Any, self.request)))
        except RequestDataTooBig:
            raise too_large() from None

    def seat_of(self, viewer: Viewer) -> int | None:
        """Not always the number in the token: people move up when one is removed from a lobby."""
        you = self.room.scene.own(viewer)["you"] if viewer.seat is not None else None
        return you["seat"] if you else None

    async def submit(self, order: Order | None) -> Outcome:
        return await protocol.carry_out(self.room, self.viewer, order)


def route(*methods: str, status: int = 200) -> Callable[[Callable[..., Awaitable[Json]]], View]:
    def as_view(answer: Callable[..., Awaitable[Json]]) -> View:
        @csrf_exempt  # no cookie counts here
        async def view(request: HttpRequest, code: str, **parts: int) -> HttpResponse:
            headers = {"Allow": ", ".join(methods), "Cache-Control": "no-store"}
            try:
                call = await _admitted(request, code)
                if request.method not in methods:
                    raise exceptions.MethodNotAllowed(request.method or "")
                return _json(await answer(call, **parts), status, headers)
            except exceptions.APIException as error:
                if isinstance(error, exceptions.Throttled):
                    headers["Retry-After"] = str(cast(Any, error).wait)
                return _json(described(error), error.status_code, headers)

        return view

    return as_view


async def _admitted(request: HttpRequest, code: str) -> Call:
    address = address_of(request)
    room, viewer = await protocol.admit(code, request.headers.get("X-Game-Token"), address)
    await limits.MESSAGES.pace(protocol.talker(room, viewer, address))
    return Call(request, address, room, viewer)


def _json(body: Json, status: int, headers: dict[str, str]) -> HttpResponse:
    return HttpResponse(encode(body), JSONParser.media_type, status, headers=headers)


@route("GET", "HEAD")
async def view(call: Call) -> Json:
    await call.submit(None)
    return call.room.scene.view(call.viewer)


@route("POST", status=201)
async def players(call: Call) -> Json:
    joined = cast(Joined, await call.submit(protocol.join_order(call.fields(), call.address)))
    newcomer = player(joined.seat)
    return {"seat": call.seat_of(newcomer), "token": token_for(call.room.game, newcomer)}


@route("POST")
async def commands(call: Call) -> Json:
    await call.submit(protocol.command_order(call.room, call.viewer, call.fields()))
    return call.room.scene.view(call.viewer)


@route("GET", "HEAD")
async def results(call: Call) -> Json:
    if call.viewer != HOST:
        raise Refused(403, "wrong_role", _("Only the host sees the results."))
    await call.submit(None)
    return await asyncio.to_thread(call.room.scene.results)
