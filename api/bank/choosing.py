"""The parameters that choose the questions of a listing, a draw or an export, and their order."""

from typing import Any

from django.db.models import Case, Value, When
from rest_framework.exceptions import ValidationError

from api.base.fields import DeckSlug, Language, Shape, Text, one_of
from decks.attention import NEEDS
from decks.labels import NO_COLOUR
from decks.models import QuestionSet
from decks.shaping import use_one_of
from decks.terms import LONGEST_ANSWER, LONGEST_TEXT, Category, Difficulty, Kind, Status

ORDERS = {"id": "pk", "text": "text_order", "answer": "answer_order", "difficulty": "hardness"} | {
    name: name for name in ("category", "language", "status", "created_at", "updated_at")
}
HARDNESS = Case(*(When(difficulty=each, then=Value(n)) for n, each in enumerate(Difficulty)))


class PublicChoice(Shape):
    search = Text(
        required=False,
        allow_blank=True,
        max_length=LONGEST_TEXT,
        help_text="Every word, in any order, in the text or the answers, whatever the accents.",
    )
    category = one_of([*Category, NO_COLOUR])
    language = Language()
    difficulty = one_of(Difficulty)
    kind = one_of(Kind)


class Choice(PublicChoice):
    deck = DeckSlug(required=False)
    status = one_of(Status)
    tag = Text(required=False, max_length=LONGEST_ANSWER)
    uid = Text(required=False, max_length=LONGEST_ANSWER)
    need = one_of(NEEDS, help_text="Those that wait for somebody, as on the admin’s home page.")


class Ordering(Shape):
    ordering = Text(
        required=False,
        help_text=f"Of {', '.join(f'`{name}`' for name in ORDERS)}. Part several with commas; "
        "a `-` in front turns one round. By default `id`.",
    )

    def validate_ordering(self, given: str) -> list[str]:
        names = {name.removeprefix("-"): name for name in map(str.strip, given.split(","))}
        if not names.keys() <= ORDERS.keys():
            raise ValidationError(use_one_of(ORDERS))
        return ["-" * typed.startswith("-") + ORDERS[name] for name, typed in names.items()]


def in_order(questions: QuestionSet, query: Any) -> QuestionSet:
    """The id comes last, and settles ties."""
    names: list[str] = [*Ordering.read(query).get("ordering", []), "pk"]
    last = next(place for place, name in enumerate(names) if name.endswith("pk"))
    if any(name.endswith("hardness") for name in names):
        questions = questions.annotate(hardness=HARDNESS)
    return questions.order_by(*names[: last + 1])
