"""Reading a request and refusing it, before Django has seen it."""

import io
import json
from collections.abc import Awaitable, Callable

from csp.constants import HEADER
from csp.utils import build_policy
from django.core.handlers.asgi import ASGIRequest
from django.utils import translation
from rest_framework.exceptions import APIException

from api.errors import described
from api.outlets import Send
from api.socket import Receive, Scope

Application = Callable[[Scope, Receive, Send], Awaitable[None]]

GUARDS = [("X-Content-Type-Options", "nosniff"), (HEADER, build_policy())]


def header(scope: Scope, wanted: bytes) -> str:
    for name, value in scope["headers"]:
        if name == wanted:
            return str(value.decode("latin-1"))
    return ""


def sender(scope: Scope) -> str:
    return str((scope.get("client") or ["?"])[0])


def bare_request(scope: Scope) -> ASGIRequest:
    return ASGIRequest({"method": "GET"} | scope, io.BytesIO())


async def refuse(scope: Scope, send: Send, refusal: Callable[[], APIException]) -> None:
    """In the visitor's language: for a program as JSON, and for a browser as plain text."""
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})  # before the handshake, this is a 403
        return
    with translation.override(translation.get_language_from_request(bare_request(scope))):
        error = refusal()
    kind, body = "text/plain; charset=utf-8", str(error.detail)
    if scope["path"].startswith("/api/"):
        kind, body = "application/json", json.dumps(described(error))
    challenge = [("WWW-Authenticate", "Token")] if error.status_code == 401 else []
    fields = [("Content-Type", kind), *challenge, *GUARDS]
    headers = [(name.encode(), value.encode()) for name, value in fields]
    await send({"type": "http.response.start", "status": error.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": body.encode()})
