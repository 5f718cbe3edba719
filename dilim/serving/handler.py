"""Django's views, on threads that last.

Django alone gives each request a new thread, and so a new connection to the database. That is slow
on PostgreSQL, and a crowd at the door would use up all the connections that it allows.
"""

from concurrent.futures import ThreadPoolExecutor

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections
from django.http import HttpRequest, HttpResponseBase

from games.live.database import SHARED

# A request has one only while its view runs, not while a slow client sends or reads.
VIEWS = ThreadPoolExecutor(8 if SHARED else 64, thread_name_prefix="views")


class Handler(ASGIHandler):
    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await sync_to_async(self._respond, thread_sensitive=False, executor=VIEWS)(request)

    def _respond(self, request: HttpRequest) -> HttpResponseBase:
        try:
            return self.get_response(request)
        finally:
            close_old_connections()  # one that is kept is checked before its next use
