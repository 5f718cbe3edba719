"""Who sent a request, and to which address, when a proxy stands in between."""

import logging
from functools import cache
from typing import Any, cast
from urllib.parse import urlsplit

from django.conf import settings
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from api.outlets import Send
from api.socket import Receive, Scope
from decks.invitation import is_local
from dilim.gate.exchange import Application, header

SCHEMES = {"http": ("http", "https"), "websocket": ("ws", "wss")}  # plain, and secure
UNKNOWN = ""

logger = logging.getLogger(__name__)


def behind_proxies(application: Application) -> Application:
    async def completed(scope: Scope, receive: Receive, send: Send) -> None:
        _complete(scope)
        await application(scope, receive, send)

    believing: Any = ProxyHeadersMiddleware(cast(Any, completed), settings.TRUSTED_PROXIES)

    async def gate(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await application(scope, receive, send)
            return
        if scope["scheme"] in ("http", "ws"):
            scope["scheme"] = UNKNOWN  # unless a trusted proxy names it
        if settings.SITE_URL and not settings.TRUSTED_PROXIES and header(scope, b"x-forwarded-for"):
            _warn_once()
        await believing(scope, receive, send)

    return gate


def _complete(scope: Scope) -> None:
    """Dilim speaks no TLS, so a request for its https name has come through a proxy that does.

    To take that for plain HTTP would send the browser round in a circle.
    """
    site, host = urlsplit(settings.SITE_URL), header(scope, b"host").lower()
    is_to_loopback = bool(site.netloc) and is_local(f"//{host}")
    # Some proxies leave out the port, and some name the server behind them.
    if site.netloc and (host == site.hostname or (is_to_loopback and scope["scheme"])):
        others = [each for each in scope["headers"] if each[0] != b"host"]
        scope["headers"], host = [(b"host", site.netloc.encode()), *others], site.netloc
    if scope["scheme"] == UNKNOWN:
        is_secure = site.scheme == "https" and (host == site.netloc or not is_to_loopback)
        scope["scheme"] = SCHEMES[scope["type"]][is_secure]


@cache
def _warn_once() -> None:
    logger.warning(
        "X-Forwarded-For is ignored, so all visitors behind a proxy share the limits of one "
        "address. If you have one, put its address in DILIM_TRUSTED_PROXIES."
    )
