"""JSON from outside. Whatever passes here can be stored in either database."""

import re
from collections.abc import Iterator, Mapping
from typing import IO, Any, TypeVar

import msgspec
from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.parsers import BaseParser

from api.errors import invalid, within
from decks.shaping import Misshapen, as_shape

T = TypeVar("T")

OUTSIZED = re.compile(
    rb'"(\w{1,50})" ?: ?(?:(?:\[|\{"\w{0,20}": ?){50}|-?\d{400}|-?[\d.]{1,30}[eE]\+?\d{3})'
)
DEEPEST = 20


class JSONParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        body = stream.read(settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1)
        if len(body) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            raise RequestDataTooBig
        return self.decoded(body)

    def decoded(self, body: bytes) -> Any:
        return json_object(body)


class PassingJSONParser(JSONParser):
    """For a body that is never stored, and so may hold a NUL."""

    def decoded(self, body: bytes) -> Any:
        return _decoded(body, dict[str, Any])


class ListJSONParser(JSONParser):
    """For a body that may also be a list."""

    def decoded(self, body: bytes) -> Any:
        return _checked(body, _decoded(body, dict[str, Any] | list[Any]))


def json_object(body: bytes) -> dict[str, Any]:
    fields: dict[str, Any] = _checked(body, _decoded(body, dict[str, Any]))
    return fields


def _decoded(body: bytes, kind: Any) -> Any:
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise ParseError(_why_unreadable(body, error)) from None


def _why_unreadable(body: bytes, error: Exception) -> str:
    """The decoder speaks only English, and names no field for a huge number or endless nesting."""
    if found := OUTSIZED.search(body):
        return f"{found[1].decode()}: " + _(
            "This number is too large, or this is nested too deeply."
        )
    if at := re.search(r"\(byte (\d+)\)", str(error)):
        return "body: " + _("The JSON is broken at byte %(byte)s.") % {"byte": at[1]}
    return "body: " + _("Send one whole JSON object, in UTF-8.")


def _checked(body: bytes, sent: Any) -> Any:
    """Most bodies are cleared by a glance at their bytes."""
    if b"u0000" in body or body.count(b"[") + body.count(b"{") > DEEPEST:
        for field, problem in _faults(sent, "", DEEPEST):
            raise ParseError(f"{field[:200] or 'body'}: {problem}")
    return sent


def _faults(value: object, field: str, room: int) -> Iterator[tuple[str, str]]:
    if isinstance(value, str) and "\0" in value:
        yield field, _("Text cannot hold a NUL character.")
    elif isinstance(value, dict | list) and not room:
        yield field, _("This is nested too deeply.")
    elif isinstance(value, dict | list):
        for part, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _faults(part, field, room)
            yield from _faults(inner, within(field[:200], part), room - 1)


def shaped(fields: object, shape: type[T], *, strict: bool = True) -> T:
    """`fields` as the dataclass `shape`, or a 400 that names the field at fault."""
    try:
        return as_shape(fields, shape, strict=strict)
    except Misshapen as error:
        raise invalid(error.field or "body", str(error)) from None
