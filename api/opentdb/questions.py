"""The questions that the protocol can carry, and how it writes one."""

from collections import Counter
from typing import Any

from django.db import connection
from django.db.models import Count, F, Q, TextField
from django.db.models.functions import Cast
from django.db.models.lookups import Exact

from api.opentdb.categories import NAMES, category_of
from api.opentdb.encodings import Encoding
from api.opentdb.types import TYPES, type_and_options
from decks.models import Deck, Membership, Question, QuestionSet

SMALL = 10_000  # questions in the decks that are asked for


def served(deck: str, language: str, narrowing: Q, kind: str = "") -> QuestionSet:
    """A question comes once for each public deck that holds it."""
    public = Deck.objects.filter(public=True).order_by("pk").values_list("pk", flat=True)
    decks = list(public.filter(slug=deck) if deck else public)
    # The protocol has no place for a picture or a sound.
    questions = Question.objects.filter(narrowing, decks__in=decks, media="").playable()
    if language:
        questions = questions.filter(Exact(_language_column(decks), language))
    # Last, since SQLite tests in this order and reading the options is the slow part.
    of_type = TYPES[kind] if kind else TYPES["multiple"] | TYPES["boolean"]
    return questions.filter(of_type)


def _language_column(decks: list[int]) -> F | Cast:
    """SQLite reads the bank by language even for a small deck. A cast hides that index from it."""
    beyond_small = Membership.objects.filter(deck__in=decks)[SMALL:]
    if connection.vendor == "sqlite" and not beyond_small.exists():
        return Cast("language", TextField())
    return F("language")


def tally(questions: QuestionSet) -> dict[int, Counter[str]]:
    """How many each category has of each difficulty."""
    counts = {number: Counter[str]() for number in NAMES}
    groups = questions.values_list("topic", "category", "difficulty")
    for topic, colour, difficulty, count in groups.annotate(n=Count("pk", distinct=True)):
        counts[category_of(topic, colour)][difficulty] += count
    return counts


def written(question: Question, encode: Encoding) -> dict[str, Any]:
    kind, right, wrong = type_and_options(question)
    return {
        "type": encode(kind),
        "difficulty": encode(question.difficulty),
        "category": encode(NAMES[category_of(question.topic, question.category)]),
        "question": encode(question.text),
        "correct_answer": encode(right),
        "incorrect_answers": [encode(option) for option in wrong],
    }
