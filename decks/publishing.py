from dataclasses import dataclass

from django.db.models import F, QuerySet
from django.utils import timezone

from decks.models import Question
from decks.models.question import LACKS_ITS_OPTIONS
from decks.terms import Status


@dataclass(frozen=True)
class Published:
    count: int
    held_back: int  # for want of a colour, or of the options that they need


def publish(questions: QuerySet[Question]) -> Published:
    waiting = questions.exclude(status=Status.PUBLISHED)
    total = waiting.count()
    ready = waiting.exclude(category="").exclude(LACKS_ITS_OPTIONS)
    count = ready.update(
        status=Status.PUBLISHED, revision=F("revision") + 1, updated_at=timezone.now()
    )
    return Published(count, held_back=total - count)
