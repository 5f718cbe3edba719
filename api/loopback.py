"""On an https site, a program on the server itself may go on speaking plain HTTP to loopback."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

from decks.invitation import is_local


class PlainOnLoopback(MiddlewareMixin):
    """Django spares paths its redirect to https, but no hosts. So such a request passes for a
    secure one until it reaches its view, where the check of forms needs the truth."""

    def process_request(self, request: HttpRequest) -> None:
        if settings.SECURE_SSL_REDIRECT and is_local(f"//{request.get_host()}"):
            vars(request)["is_secure"] = lambda: True

    def process_view(self, request: HttpRequest, *view: Any) -> None:
        vars(request).pop("is_secure", None)

    def process_response(self, request: HttpRequest, reply: HttpResponseBase) -> HttpResponseBase:
        if request.scheme == "http":
            reply.headers.pop("Strict-Transport-Security")
        return reply
