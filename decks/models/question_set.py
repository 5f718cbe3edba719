"""The ways in which questions are chosen: by what they are fit for, by role, and by words."""

import json
from typing import TYPE_CHECKING, Self

from django.db import connection, models
from django.db.models import Q
from django.db.models.functions import Cast, Collate, Lower

from accounts.models import User
from decks.folding import fold
from decks.models.batch import Batch
from decks.roles import is_editor, is_writer, reads_all_questions
from decks.terms import Category, Status

if TYPE_CHECKING:
    from decks.models.question import Question

# SQLite refuses a condition of a thousand parts, and nobody searches for more words than this.
MOST_SEARCH_WORDS = 100
LACKS_ITS_OPTIONS = Q(needs_choices=True, distractors=[])
PLAYABLE = Q(status=Status.PUBLISHED) & ~LACKS_ITS_OPTIONS
# A card of six questions has no place for a picture or a sound.
PRINTABLE = PLAYABLE & Q(media="")


class QuestionSet(models.QuerySet["Question"]):
    def playable(self) -> Self:
        """Published, and not left without the options that it needs."""
        return self.filter(PLAYABLE)

    def printable(self) -> Self:
        return self.filter(PRINTABLE)

    def languages(self) -> list[str]:
        return list(self.order_by("language").values_list("language", flat=True).distinct())

    def count_by_colour(self) -> dict[Category, int]:
        counts = dict(self.order_by().values_list("category").annotate(models.Count("pk")))
        return {colour: counts.get(colour, 0) for colour in Category}

    def count_on_cards(self) -> int:
        return self.filter(slots__isnull=False).values("pk").distinct().count()

    def in_use(self) -> Self:
        return self.exclude(status=Status.RETIRED)

    def visible_to(self, user: User) -> Self:
        return self.all() if reads_all_questions(user) else self.editable_by(user)

    def editable_by(self, user: User) -> Self:
        """Whoever may add questions is a writer, and may change their own."""
        if is_editor(user):
            return self.all()
        return self.filter(created_by=user) if is_writer(user) else self.none()

    def deletable_by(self, user: User) -> Self:
        if user.has_perm("decks.delete_question"):
            return self.all()
        own = self.filter(created_by=user, status__in=[Status.DRAFT, Status.REVIEW])
        return own if is_writer(user) else self.none()

    def tagged(self, tag: str) -> Self:
        # SQLite cannot look into a list, and stores its text with escapes.
        listed = Cast("tags", models.TextField())
        if connection.vendor == "sqlite":
            return self.alias(listed=listed).filter(listed__contains=json.dumps(tag))
        # As there, the case of A to Z does not count, whatever language the database speaks.
        entry = json.dumps(tag, ensure_ascii=False).encode().lower().decode()
        return self.alias(listed=Lower(Collate(listed, "C"))).filter(listed__contains=entry)

    def search(self, query: str) -> Self:
        """Every word of the query, in any order, in the text or the answers."""
        words = [word.strip("\"'?!.,;:()") or word for word in fold(query).split()]
        return self.filter(*(Q(folded__contains=word) for word in words[:MOST_SEARCH_WORDS]))


class InTheBank(models.Manager["Question"]):
    def get_queryset(self) -> models.QuerySet["Question"]:
        return super().get_queryset().exclude(batch__in=Batch.objects.filter(finished_at=None))
