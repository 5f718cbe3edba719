from collections.abc import Generator

from django.db.models import QuerySet

from decks.formats import WRITERS
from decks.formats.fields import FIELDS
from decks.models import Question


def export_questions(questions: QuerySet[Question], format: str = "json") -> Generator[bytes]:
    """A file of these questions, in the order in which they entered the bank."""
    yield from WRITERS[format](questions.order_by("pk").values(*FIELDS).iterator())
