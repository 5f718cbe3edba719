"""A request must name this site, and a browser's socket must come from one of its pages."""

import logging

from django.conf import settings
from django.http.request import split_domain_port, validate_host
from django.utils.translation import gettext as _

from api.errors import Refused
from api.outlets import Send
from api.socket import Receive, Scope
from dilim.environment import origin_of
from dilim.gate.exchange import Application, header, refuse, sender

logger = logging.getLogger(__name__)


def checking_hosts(application: Application) -> Application:
    async def gate(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or _is_welcome(scope):
            await application(scope, receive, send)
        else:
            await refuse(scope, send, _unknown_host)

    return gate


def _is_welcome(scope: Scope) -> bool:
    host = header(scope, b"host") or _own_address(scope)
    name = split_domain_port(host)[0]
    if not (name and validate_host(name, settings.ALLOWED_HOSTS)):
        logger.warning("Refused %s the host %.100r: see DILIM_URL.", sender(scope), host)
        return False
    # Only browsers have to send an origin, and only they can be lured to another site's page.
    origin = header(scope, b"origin") if scope["type"] == "websocket" else ""
    if origin and not _is_own(origin, host, is_secure=scope["scheme"] == "wss"):
        logger.warning("Refused %s a socket from %.100r: see DILIM_URL.", sender(scope), origin)
        return False
    return True


def _own_address(scope: Scope) -> str:
    """For HTTP/1.0, which needs no host, and in which some load balancers ask after health."""
    address = (scope.get("server") or [""])[0]
    return f"[{address}]" if ":" in address else str(address)


def _is_own(origin: str, host: str, *, is_secure: bool) -> bool:
    schemes = ["https"] if is_secure else ["https", "http"]
    own = [settings.SITE_URL, *(origin_of(f"{scheme}://{host}") for scheme in schemes)]
    return origin_of(origin) in filter(None, own)


def _unknown_host() -> Refused:
    return Refused(400, "unknown_host", _("This server does not go by that name."))
