"""The log's lines for a start, a stop and, where they are asked for, each request."""

import logging
import time
from collections.abc import Mapping
from importlib.metadata import version
from typing import Any

from django.conf import settings
from django.db import connection

from api.outlets import Send
from api.socket import Receive, Scope
from dilim.gate.exchange import Application, sender
from dilim.logs.hiding import route_of

SOCKET_STATUS = {"websocket.accept": 101, "websocket.close": 403}

logger = logging.getLogger(__name__)
access = logging.getLogger("dilim.access")


def logging_traffic(application: Application) -> Application:
    async def gate(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            send = _noting_start_and_stop(send)
        elif settings.ACCESS_LOG:
            send = _noting_the_reply(scope, send)
        await application(scope, receive, send)

    return gate


def _noting_start_and_stop(send: Send) -> Send:
    async def noting(event: Mapping[str, Any]) -> None:
        if event["type"] == "lifespan.startup.complete":
            logger.info("Started Dilim %s on %s.", version("dilim"), connection.display_name)
        elif event["type"] == "lifespan.shutdown.complete":
            logger.info("Stopped.")
        await send(event)

    return noting


def _noting_the_reply(scope: Scope, send: Send) -> Send:
    start, is_noted = time.monotonic(), False

    async def noting(event: Mapping[str, Any]) -> None:
        nonlocal is_noted
        if not is_noted:
            is_noted, status = True, event.get("status") or SOCKET_STATUS.get(event["type"])
            asked = f"{scope.get('method', 'GET')} {route_of(scope['path'])}"
            milliseconds = 1000 * (time.monotonic() - start)
            access.info("%s %s %s %.0f ms", sender(scope), asked, status, milliseconds)
        await send(event)

    return noting
