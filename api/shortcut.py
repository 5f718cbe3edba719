"""A short way to the views of `api.in_game`.

Django's own handler starts a thread for each request and goes back and forth to it some twenty
times. A crowd at the door, or one client that floods, would then hold up every game.
"""

import io
import re
from typing import Any, cast

from csp.constants import HEADER
from csp.utils import build_policy
from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest, HttpResponse
from django.middleware.clickjacking import XFrameOptionsMiddleware
from django.middleware.common import CommonMiddleware
from django.middleware.locale import LocaleMiddleware
from django.middleware.security import SecurityMiddleware
from django.urls import resolve

from api.loopback import PlainOnLoopback
from api.outlets import Send
from api.socket import Receive, Scope

ROUTES = re.compile(r"/api/v1/games/\w+/(players/|commands/|results/)?")
# Those of the site that matter here. None of them ever waits.
MIDDLEWARE: list[Any] = [
    kind(cast(Any, HttpResponse))
    for kind in (
        PlainOnLoopback,
        SecurityMiddleware,
        LocaleMiddleware,
        CommonMiddleware,
        XFrameOptionsMiddleware,
    )
]
POLICY = build_policy()  # once; its middleware would build it for each request


async def shortcut(scope: Scope, receive: Receive, send: Send) -> None:
    if (body := await _body(receive)) is None:
        return
    response = await _respond_or_fail(ASGIRequest(scope, io.BytesIO(body)))
    response[HEADER] = POLICY
    headers = [(name.encode(), value.encode()) for name, value in response.items()]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})


async def _body(receive: Receive) -> bytes | None:
    """No more of it than shows that it is too large. None where the client has gone."""
    body = bytearray()
    while (event := await receive())["type"] == "http.request":
        body += event.get("body", b"")
        if not event.get("more_body") or len(body) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return bytes(body)
    return None


async def _respond(request: HttpRequest) -> HttpResponse:
    for each in MIDDLEWARE:
        if hasattr(each, "process_request") and (redirect := each.process_request(request)):
            return cast(HttpResponse, redirect)
    found = resolve(request.path_info)
    response: HttpResponse = await found.func(request, **found.kwargs)
    for each in reversed(MIDDLEWARE):
        response = each.process_response(request, response)
    return response


_respond_or_fail: Any = convert_exception_to_response(_respond)
