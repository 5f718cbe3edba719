"""Scripts, styles and fonts, straight from the event loop.

A phone asks for some twenty of them, and through Django each would cost ten times as much.
"""

import io
from contextlib import closing
from typing import Any, cast

from django.core.handlers.asgi import ASGIRequest
from servestatic.middleware import ServeStaticMiddleware

from api.outlets import Send
from api.socket import Receive, Scope
from dilim.gate.exchange import GUARDS, Application


class StaticFiles:
    def __init__(self, otherwise: Application) -> None:
        self._otherwise = otherwise
        # It finds the files, and knows their types and what a browser may keep.
        self._index = ServeStaticMiddleware(cast(Any, otherwise))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        index, path = self._index, scope["path"]
        file = index.find_file(path) if index.autorefresh else index.files.get(path)
        if file is None:
            await self._otherwise(scope, receive, send)
            return
        response = file.get_response(scope["method"], ASGIRequest(scope, io.BytesIO()).META)
        with closing(cast(io.BytesIO, response.file or io.BytesIO())) as opened:
            body = opened.read()
        fields = [*response.headers, *GUARDS]
        headers = [(name.encode(), value.encode()) for name, value in fields if value is not None]
        await send({"type": "http.response.start", "status": response.status, "headers": headers})
        await send({"type": "http.response.body", "body": body})
