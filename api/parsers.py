"""JSON from outside. Whatever passes here can be stored in either database."""

import re
from collections.abc import Mapping
from typing import IO, Any, TypeVar

import msgspec
from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.parsers import BaseParser

from api.errors import Refused

T = TypeVar("T")

# JSON can hold a NUL only as this escape, after an even number of backslashes.
NUL = re.compile(rb"(?<!\\)(?:\\\\)*\\u0000")


class JSONParser(BaseParser):
    media_type = "application/json"
    is_stored = True

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        body = stream.read(settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1)
        if len(body) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            raise RequestDataTooBig
        return json_object(body) if self.is_stored else _decoded(body)


class PassingJSONParser(JSONParser):
    """For a body that is never stored, and so may hold a NUL."""

    is_stored = False


def json_object(body: bytes) -> dict[str, Any]:
    if b"u0000" in body and NUL.search(body):
        raise ParseError(_("Text cannot hold a NUL character."))
    return _decoded(body)


def _decoded(body: bytes) -> dict[str, Any]:
    try:
        return msgspec.json.decode(body, type=dict[str, Any])
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise ParseError(_("Expected a JSON object: %(cause)s") % {"cause": error}) from None


def shaped(fields: object, shape: type[T]) -> T:
    """`fields` as the dataclass `shape`, or a 400 that names the field at fault."""
    try:
        return msgspec.convert(fields, shape)
    except msgspec.ValidationError as error:
        raise Refused(400, "invalid", str(error)) from None
