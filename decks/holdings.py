"""What the bank or a deck holds, by colour and difficulty."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Count, QuerySet

from decks.models import Question
from decks.terms import Status


@dataclass(frozen=True)
class Holdings:
    """Of one language."""

    published: Counter[tuple[str, str]]  # by category and difficulty
    waiting: Counter[str]  # drafts and questions in review, by category; "" for none


def holdings(questions: QuerySet[Question]) -> dict[str, Holdings]:
    groups = questions.order_by().values_list("language", "category", "difficulty", "status")
    languages: dict[str, Holdings] = {}
    for language, category, difficulty, status, count in groups.annotate(Count("pk")):
        held = languages.setdefault(language, Holdings(Counter(), Counter()))
        if status == Status.PUBLISHED:
            held.published[category, difficulty] += count
        elif status != Status.RETIRED:
            held.waiting[category] += count
    return dict(sorted(languages.items()))
