"""The guard against overwriting another's edit."""

import hashlib
from typing import Any

from django.utils.translation import gettext as _
from msgspec.json import encode
from rest_framework.request import Request
from rest_framework.response import Response

from api.errors import Refused


def tagged(request: Request, shown: Any, status: int = 200) -> Response:
    tag = _tag_of(shown)
    headers = {"ETag": f'"{tag}"', "Cache-Control": "private, no-cache"}
    if request.method in ("GET", "HEAD") and _names(request.headers.get("If-None-Match", ""), tag):
        return Response(status=304, headers=headers)
    return Response(shown, status, headers=headers)


def check_unchanged(request: Request, shown: Any) -> None:
    """Call it in the serial transaction that writes."""
    if "If-Match" in request.headers and not _names(request.headers["If-Match"], _tag_of(shown)):
        raise Refused(412, "changed", _("Someone has changed this meanwhile. Fetch it again."))


def _tag_of(shown: Any) -> str:
    """Of all but its addresses, which differ with the name that the server is called by."""
    fields = {name: bool(value) if name.endswith("url") else value for name, value in shown.items()}
    return hashlib.sha256(encode(fields, order="sorted")).hexdigest()[:24]


def _names(header: str, tag: str) -> bool:
    """A proxy that compresses makes a tag weak, and a shell eats its quotes."""
    return bool(
        {tag, "*"} & {each.strip().removeprefix("W/").strip('"') for each in header.split(",")}
    )
