"""JSON from outside as a dataclass, or else what its faulty field takes, in the reader's language.

msgspec finds the fault, but tells of it only in English. So only the field is taken from its
message, and the sentence is made from that field's type.
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import TypeVar

import msgspec
from django.utils.translation import gettext as _
from msgspec import inspect

from decks.refusal import Refusal

T = TypeVar("T")

PATH = re.compile(r" - at `\$\.?([\w.\[\]]*)`\Z")
MISSING = re.compile(r"Object missing required field `(\w+)`")
# What a `__post_init__` raises, for a choice that the field's type cannot hold.
NOT_AMONG = re.compile(r"`(\w+)` must be one of ([\w, ]+)")


class Misshapen(Refusal):
    """`field` is such as `rounds[2].style`, and empty for the whole."""

    def __init__(self, message: str, field: str) -> None:
        super().__init__(message)
        self.field = field


def as_shape(fields: object, shape: type[T], *, strict: bool = True) -> T:
    try:
        return msgspec.convert(fields, shape, strict=strict)
    except msgspec.ValidationError as error:
        raise _worded(str(error), shape) from None


def use_one_of(names: Iterable[object]) -> str:
    return _("Use one of %(types)s.") % {"types": ", ".join(map(str, names))}


def _worded(message: str, shape: type) -> Misshapen:
    path = found[1] if (found := PATH.search(message)) else ""
    if found := MISSING.match(message):
        return Misshapen(_("This field is required."), f"{path}.{found[1]}".lstrip("."))
    if found := NOT_AMONG.match(message):
        return Misshapen(use_one_of([found[2]]), f"{path}.{found[1]}".lstrip("."))
    return Misshapen(_wanted(_type_at(path, shape), "matching regex" in message), path)


def _type_at(path: str, shape: type) -> inspect.Type:
    kind = _type_of(shape)
    for part in re.findall(r"\[.*?\]|\w+", path):
        if isinstance(kind, inspect.DataclassType):
            kind = _bare(next(field.type for field in kind.fields if field.name == part))
        else:
            kind = _bare(getattr(kind, "item_type", inspect.AnyType()))
    return kind


@cache
def _type_of(shape: type) -> inspect.Type:
    return _bare(inspect.type_info(shape))


def _bare(kind: inspect.Type) -> inspect.Type:
    """Of several types that a field takes, the first is the usual one."""
    if isinstance(kind, inspect.UnionType):
        return _bare(kind.types[0])
    return _bare(kind.type) if isinstance(kind, inspect.Metadata) else kind


def _wanted(kind: inspect.Type, breaks_its_pattern: bool) -> str:
    match kind:
        case inspect.BoolType():
            return _("Send true or false.")
        case inspect.IntType(ge=int(least), le=int(most)):
            return _("Send a whole number from %(least)s to %(most)s.") % {
                "least": least,
                "most": most,
            }
        case inspect.IntType():
            return _("Send a whole number.")
        case inspect.FloatType(ge=int(least), le=int(most)):
            return _("Send a number from %(least)s to %(most)s.") % {"least": least, "most": most}
        case inspect.FloatType():
            return _("Send a number.")
        case inspect.StrType() if breaks_its_pattern:
            return _("This text is blank, or has a character that it cannot have.")
        case inspect.StrType(min_length=shortest, max_length=int(most)):
            sentence = _("Send a text of %(least)s to %(most)s characters.")
            return sentence % {"least": shortest or 0, "most": most}
        case inspect.StrType():
            return _("Send a text.")
        case inspect.EnumType(cls=choices) | inspect.LiteralType(values=choices):
            return use_one_of(choices)
        case inspect.CollectionType(max_length=int(most)):
            return _("Send a list of at most %(most)s entries.") % {"most": most}
        case inspect.CollectionType():
            return _("Send a list.")
        case _:
            return _("Send a JSON object.")
