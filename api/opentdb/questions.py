"""The questions that the protocol can carry, and how it writes one."""

from collections import Counter
from functools import lru_cache
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import Count, F, Q, TextField
from django.db.models.functions import Cast
from django.db.models.lookups import Exact

from api.opentdb.categories import NAMES, category_of, in_category
from api.opentdb.encodings import Encoding
from api.opentdb.types import TYPES, type_and_options
from decks.drawing import Sieve
from decks.models import Deck, Membership, Question, QuestionSet

SMALL = 10_000  # questions in the decks that are asked for
WRITTEN = ("text", "answer", "distractors", "difficulty", "topic", "category")


class Wanted(NamedTuple):
    """What is left empty is any."""

    decks: tuple[int, ...]
    are_small: bool
    language: str
    category: int
    difficulty: str
    kind: str


def wanted_among(
    deck: str, language: str, category: int, difficulty: str = "", kind: str = ""
) -> Wanted:
    """The public decks, or the one of them that is named."""
    public = Deck.objects.filter(public=True).order_by("pk").values_list("pk", flat=True)
    decks = tuple(public.filter(slug=deck) if deck else public)
    return Wanted(decks, _are_small(decks), language, category, difficulty, kind)


def served(wanted: Wanted) -> QuestionSet:
    """A question comes once for each public deck that holds it."""
    narrowing = in_category(wanted.category)
    if wanted.difficulty:
        narrowing &= Q(difficulty=wanted.difficulty)
    # The protocol has no place for a picture or a sound.
    questions = Question.objects.filter(narrowing, decks__in=wanted.decks, media="").playable()
    if wanted.language:
        # SQLite reads the bank by language even for a small deck. A cast hides that index from it.
        column = Cast("language", TextField()) if wanted.are_small else F("language")
        questions = questions.filter(Exact(column, wanted.language))
    # Last, since SQLite tests in this order and reading the options is the slow part.
    of_type = TYPES[wanted.kind] if wanted.kind else TYPES["multiple"] | TYPES["boolean"]
    return questions.filter(of_type)


@lru_cache(maxsize=256)
def sieve_for(wanted: Wanted) -> Sieve[Question]:
    return Sieve(served(wanted), WRITTEN)


def _are_small(decks: tuple[int, ...]) -> bool:
    beyond_small = Membership.objects.filter(deck__in=decks)[SMALL:]
    return connection.vendor == "sqlite" and not beyond_small.exists()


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
