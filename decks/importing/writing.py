"""Writing an import: all of it or none, without keeping a live game waiting."""

from django.db import connection, transaction
from django.utils import timezone

from decks.chunking import CHUNK, chunks
from decks.editing.revising import revise
from decks.importing.plan import Plan
from decks.models import Act, Batch, Deck, Membership, Question


def write(plan: Plan, batch: Batch, deck: Deck | None) -> None:
    """Short transactions under the unfinished batch, then one that makes it all visible."""
    batch.save()
    for chunk in chunks(plan.new):
        for question in chunk:
            question.batch, question.created_by = batch, batch.by
        with transaction.atomic():
            Question.with_unfinished.bulk_create(chunk)
    with transaction.atomic():
        _update(plan, batch)
        if deck:
            _fill(deck, plan, batch)
        batch.deck, batch.finished_at = deck, timezone.now()
        batch.save()


def clear_unfinished() -> None:
    """Remove what a crashed import left. Only for the holder of the import lock."""
    left = Question.with_unfinished.filter(batch__isnull=False, batch__finished_at=None)
    for chunk in chunks(list(left.values_list("pk", flat=True))):
        Question.with_unfinished.filter(pk__in=chunk).delete()
    Batch.objects.filter(finished_at=None).delete()


def _update(plan: Plan, batch: Batch) -> None:
    for chunk in chunks(list(plan.changes)):
        revise(chunk, lambda question: plan.changes[question.pk], by=batch.by, act=Act.IMPORTED)


def _fill(deck: Deck, plan: Plan, batch: Batch) -> None:
    if deck.pk is None:
        deck.save()
    stored = (Membership(deck_id=deck.pk, question_id=pk) for pk in plan.stored)
    Membership.objects.bulk_create(stored, CHUNK, ignore_conflicts=True)
    # One statement: making 100,000 objects here would hold the write lock for seconds.
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO decks_deck_questions (deck_id, question_id) "
            "SELECT %s, id FROM decks_question WHERE batch_id = %s",
            [deck.pk, batch.pk],
        )
