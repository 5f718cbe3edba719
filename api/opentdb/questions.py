"""The questions that the protocol can carry, and how it writes one."""

from collections import Counter
from typing import Any

from django.db.models import Count, F, Q, TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast

from api.opentdb.categories import NAMES, category_of
from api.opentdb.encodings import Encoding
from decks.models import Question, QuestionSet

TRUE = ["True", "true", "TRUE", "Doğru", "doğru", "DOĞRU"]
FALSE = ["False", "false", "FALSE", "Yanlış", "yanlış", "YANLIŞ"]
YES = [*TRUE, "Yes", "yes", "YES", "Evet", "evet", "EVET"]
NO = [*FALSE, "No", "no", "NO", "Hayır", "hayır", "HAYIR"]
WRONG = {f"wrong{n + 1}": Cast(KT(f"distractors__{n}"), TextField()) for n in range(3)}

OPPOSITES = Q(answer__in=YES, wrong1__in=NO) | Q(answer__in=NO, wrong1__in=YES)
TYPES = {
    "multiple": Q(wrong3__isnull=False) & Q(*(~Q(answer=F(option)) for option in WRONG)),
    # "No" without a "Yes" beside it may be the doctor.
    "boolean": Q(answer__in=TRUE + FALSE, distractors=[]) | OPPOSITES & Q(wrong2__isnull=True),
}


def served(deck: str, language: str, types: list[str]) -> QuestionSet:
    """A question comes once for each public deck that holds it."""
    in_deck = Q(decks__public=True) & (Q(decks__slug=deck) if deck else Q())
    of_type = Q(*(TYPES[name] for name in types), _connector=Q.OR)
    # The protocol has no place for a picture or a sound.
    questions = Question.objects.playable().filter(in_deck, media="")
    in_language = Q(language=language) if language else Q()
    return questions.alias(**WRONG).filter(in_language, of_type)


def tally(questions: QuestionSet) -> dict[int, Counter[str]]:
    """How many each category has of each difficulty."""
    counts = {number: Counter[str]() for number in NAMES}
    groups = questions.values_list("topic", "category", "difficulty")
    for topic, colour, difficulty, count in groups.annotate(n=Count("pk", distinct=True)):
        counts[category_of(topic, colour)][difficulty] += count
    return counts


def written(question: Question, encode: Encoding) -> dict[str, Any]:
    kind, right, wrong = "multiple", question.answer, question.distractors[:3]
    if len(wrong) < 3:
        kind, right, wrong = "boolean", str(right in YES), [str(right not in YES)]
    return {
        "type": encode(kind),
        "difficulty": encode(question.difficulty),
        "category": encode(NAMES[category_of(question.topic, question.category)]),
        "question": encode(question.text),
        "correct_answer": encode(right),
        "incorrect_answers": [encode(option) for option in wrong],
    }
