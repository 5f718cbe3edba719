import os
from typing import Any, cast

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dilim.settings")
django.setup(set_prefix=False)

# These import models, which Django allows only once it is set up.
from api.outlets import Send  # noqa: E402
from api.shortcut import ROUTES, shortcut  # noqa: E402
from api.socket import Receive, game_socket  # noqa: E402
from dilim.gate import guarded  # noqa: E402
from dilim.serving.handler import Handler  # noqa: E402
from dilim.static_files import StaticFiles  # noqa: E402
from games.live.upkeep import upkeep  # noqa: E402

pages = StaticFiles(otherwise=cast(Any, Handler()))


async def dispatch(scope: Any, receive: Any, send: Send) -> None:
    match scope["type"]:
        case "websocket":
            await game_socket(scope, receive, send)
        case "lifespan":
            await lifespan(receive, send)
        case _ if holds_nul(scope):
            await refuse_nul(send)
        case _ if ROUTES.fullmatch(scope["path"]):
            await shortcut(scope, receive, send)
        case _:
            await pages(scope, receive, send)


application = guarded(dispatch)


def holds_nul(scope: Any) -> bool:
    """PostgreSQL cannot look for one, and any filter or id in an address may reach it."""
    checks_its_query = scope["path"].startswith(("/api/", "/opentdb/"))
    return "\0" in scope["path"] or (b"%00" in scope["query_string"] and not checks_its_query)


async def refuse_nul(send: Send) -> None:
    body = b'{"code": "invalid", "detail": "An address cannot hold a NUL character."}'
    headers = [(b"content-type", b"application/json")]
    await send({"type": "http.response.start", "status": 400, "headers": headers})
    await send({"type": "http.response.body", "body": body})


async def lifespan(receive: Receive, send: Send) -> None:
    await receive()
    async with upkeep():
        await send({"type": "lifespan.startup.complete"})
        await receive()
    await send({"type": "lifespan.shutdown.complete"})
