"""Every password passes this backend, so no route to signing in can forget the limit."""

import math
import threading
from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from accounts.limit import Limit

BY_ADDRESS = Limit(burst=10, rate=1 / 30)
BY_NAME = Limit(burst=20, rate=1 / 30)  # for a guesser with many addresses
LONGEST_NAME = 150

# Guesses at a name do not lock its owner out of an address from which they have signed in.
FAMILIAR: set[tuple[str, str]] = set()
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
        name = (username or "")[:LONGEST_NAME]
        address = request.META.get("REMOTE_ADDR", "") if request else ""
        with _one_at_a_time:
            for_the_name = 0 if (name, address) in FAMILIAR else BY_NAME.wait(name)
            if wait := max(BY_ADDRESS.wait(address), for_the_name):
                raise TooManyTries(wait)
            if user := super().authenticate(request, username, password, **more):
                FAMILIAR.add((name, address))
                return user
            BY_ADDRESS.count(address)
            BY_NAME.count(name)
        raise PermissionDenied  # which tells Django to ask no other backend


class TooManyTriesPage(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, TooManyTries):
            return None
        response = render(request, "429.html", {"seconds": error.seconds}, status=429)
        response["Retry-After"] = error.seconds
        return response
