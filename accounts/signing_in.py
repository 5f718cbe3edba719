"""Every password passes this backend, so no route to signing in can forget the limit."""

import logging
import math
import threading
from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from accounts import guesses
from accounts.address import address_of
from accounts.models import User

logger = logging.getLogger(__name__)

# Otherwise guesses that arrive together would all be tried before the first is counted.
_one_at_a_time = threading.Lock()


class TooManyTries(Exception):
    def __init__(self, wait: float) -> None:
        self.seconds = math.ceil(wait)


class ThrottledBackend(ModelBackend):
    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **more: Any,
    ) -> Any:
        name, address = username or "", address_of(request) if request else ""
        with _one_at_a_time:
            if wait := guesses.wait(name, address):
                logger.warning("Too many wrong passwords: a sign-in from %s has to wait.", address)
                raise TooManyTries(wait)
            if user := super().authenticate(request, username, password, **more):
                guesses.note_right(name, address)
                logger.info("Signed in: %s from %s.", name, address)
                return user
            guesses.note_wrong(name, address)
        logger.warning("Failed sign-in from %s, for %s.", address, _for_the_log(name))
        raise PermissionDenied  # which tells Django to ask no other backend


def _for_the_log(name: str) -> str:
    """A name that nobody has may be a password."""
    return f"the account {name}" if User.objects.filter(username=name).exists() else "no account"


class TooManyTriesPage(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, TooManyTries):
            return None
        response = render(request, "429.html", {"seconds": error.seconds}, status=429)
        response["Retry-After"] = error.seconds
        return response
