"""Keeping secrets out of the log. Nothing logs one on purpose, but an error may quote anything."""

import os
import re
from collections.abc import Iterator

from django.conf import settings
from django.http import HttpRequest
from django.urls import Resolver404, resolve

HIDDEN = "***"
# Of each, the first group stays.
SHAPES = [
    re.compile(r"()[0-9a-f]{24,}"),  # every token that Dilim makes
    re.compile(r"(/(?:contribute|reader)/|[?&#](?:token|session|seat|password)=)[\w.%+-]+"),
    re.compile(r"(://[^\s/:@]*:)\S+(?=@)"),
    # PostgreSQL quotes the statement or the row at fault.
    re.compile(r"(\bLINE \d+: |\bDETAIL: +(?:Key \(.*?\)=|Failing row contains )).*"),
]
# To hide every "dilim" would garble the log, and tell the password besides.
SHORTEST = 8
PART = re.compile(r"\(\?P<(\w+)>[^)]*\)|<(?:\w+:)?(\w+)>")
# The parts of an address that unlock nothing. A new one is hidden until it is named here.
HARMLESS = {"app_label", "code", "deck", "id", "language", "object_id", "pk", "seat", "slug"}


def route_of(path: str) -> str:
    """As /contribute/<key>/. The query is never shown."""
    if path.startswith(("/static/", "/ws/games/")):
        return path[:200]
    try:
        match = resolve(path)
    except Resolver404:
        first, slash, rest = path[1:].partition("/")
        return f"/{first[:40]}{slash}{HIDDEN if rest else ''}"

    def filled(part: re.Match[str]) -> str:
        name = part[1] or part[2]
        return str(match.kwargs[name])[:40] if name in HARMLESS else f"<{name}>"

    return "/" + PART.sub(filled, match.route).strip("^$")


def hidden(text: str, request: HttpRequest | None) -> str:
    secrets = [*_of_the_site(), *(_of_the_request(request) if request else ())]
    for secret in sorted(secrets, key=len, reverse=True):
        if len(secret) >= SHORTEST:
            text = text.replace(secret, HIDDEN)
    for shape in SHAPES:
        text = shape.sub(rf"\1{HIDDEN}", text)
    return text


def _of_the_site() -> Iterator[str]:
    yield settings.SECRET_KEY
    yield str(settings.DATABASES["default"].get("PASSWORD") or "")
    yield from (os.environ.get(name, "") for name in ("DILIM_ADMIN_PASSWORD", "PGPASSWORD"))


def _of_the_request(request: HttpRequest) -> Iterator[str]:
    """Of the body only what has been read, since reading it may be what failed."""
    parts = request.resolver_match.kwargs if request.resolver_match else {}
    yield from (str(value) for name, value in parts.items() if name not in HARMLESS)
    yield from request.COOKIES.values()
    form = getattr(request, "_post", {})
    yield from (form[name] for name in form if "password" in name or "csrf" in name)
