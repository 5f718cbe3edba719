"""How much a request may hold. Django would write any amount to disk before it asks who sent it."""

from collections.abc import Callable, Mapping
from typing import Any

from asgiref.sync import sync_to_async
from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.db import Error, connection
from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework.exceptions import APIException

from accounts.models import token_with
from api.errors import Refused, not_stored, too_large
from api.outlets import Send
from api.socket import Receive, Scope
from dilim.gate.exchange import Application, bare_request, header, refuse

# Far above what any page or route takes, since those say better what is wrong with a file.
LARGEST_UPLOAD = 2**30


def limiting_bodies(application: Application) -> Application:
    async def gate(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            receive = Body(scope, receive, send).receive
        await application(scope, receive, send)

    return gate


class Body:
    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._scope, self._receive, self._send = scope, receive, send
        self._declared, self._received = int(header(scope, b"content-length") or 0), 0
        self._is_of_an_account = False

    async def receive(self) -> Mapping[str, Any]:
        event = await self._receive()
        self._received += len(event.get("body", b""))
        if refusal := await self._refusal(max(self._declared, self._received)):
            await refuse(self._scope, self._send, refusal)
            return {"type": "http.disconnect"}
        return event

    async def _refusal(self, size: int) -> Callable[[], APIException] | None:
        if size > LARGEST_UPLOAD:
            return too_large
        if size <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE or self._is_of_an_account:
            return None
        request = bare_request(self._scope)
        try:
            self._is_of_an_account = await _has_account(request)
        except Error:
            return not_stored
        if self._is_of_an_account:
            return None
        if request.content_type != "multipart/form-data":
            return too_large
        return _unknown_token if "Authorization" in request.headers else _needs_account


@sync_to_async(thread_sensitive=False)
def _has_account(request: HttpRequest) -> bool:
    kind, _space, key = request.headers.get("Authorization", "").partition(" ")
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    try:
        has_token = kind.lower() == "token" and token_with(key.strip()) is not None
        return has_token or get_user(request).is_authenticated
    finally:
        connection.close()


def _unknown_token() -> Refused:
    return Refused(401, "authentication_failed", _("This token is not known."))


def _needs_account() -> Refused:
    problem = _("Only an account may send a file this large. Log in, and send it again.")
    return Refused(401, "not_authenticated", problem)
