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

from api.errors import Refused, within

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
        sentence = _("Expected a JSON object: %(cause)s") % {"cause": error}
        raise ParseError(f"{_unreadable_field(body)}: {sentence}") from None


def _unreadable_field(body: bytes) -> str:
    """The decoder does not name the field of a number out of range, or of endless nesting."""
    found = OUTSIZED.search(body)
    return found[1].decode() if found else "body"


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
        return msgspec.convert(fields, shape, strict=strict)
    except msgspec.ValidationError as error:
        raise Refused(400, "invalid", str(error)) from None
