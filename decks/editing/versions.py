"""A version of a question: all that an editor can change, as JSON."""

from datetime import date
from typing import Any

from django.db.models.fields.files import FieldFile

from decks.formats.fields import FIELDS
from decks.models import Question

Version = dict[str, Any]  # or a part of one

VERSIONED = (*(name for name in FIELDS if name != "uid"), "media")
# What players are asked and told, and what their answers are judged by.
PLAYED = {"text", "answer", "accept", "reject", "distractors", "needs_choices", "note", "media"}
TRANSLATED = ("text", "answer", "distractors", "note")


def version_of(question: Question, names: tuple[str, ...] = VERSIONED) -> Version:
    return {name: plain(getattr(question, name)) for name in names}


def plain(value: Any) -> Any:
    if isinstance(value, FieldFile):
        return value.name or ""
    return value.isoformat() if isinstance(value, date) else value


def take_on(question: Question, version: Version) -> None:
    for name, value in version.items():
        is_day = name == "review_by" and isinstance(value, str)
        setattr(question, name, date.fromisoformat(value) if is_day else value)


def version_at(question: Question, revision: int) -> Version:
    version = version_of(question)
    later = question.changes.filter(revision__gt=revision).order_by("-pk")
    for before in later.values_list("before", flat=True):
        version |= before
    return version


def changed(before: Version, after: Version) -> Version:
    """The part of `after` that differs."""
    return {name: value for name, value in after.items() if before.get(name) != value}
