"""Writing an import: all of it or none, without keeping a live game waiting."""

from collections.abc import Callable
from typing import Any

from django.db import connection
from django.utils import timezone

from decks import media
from decks.chunking import CHUNK, Progress, chunks
from decks.editing.revising import revise
from decks.formats.fields import harmless
from decks.formats.rows import Attachment, Row
from decks.importing.inserting import Inserter, in_a_hurry
from decks.importing.plan import Plan
from decks.importing.wording import at
from decks.locks import serial_transaction
from decks.models import Act, Batch, Deck, Membership, Question
from decks.refusal import Refusal

# SQLite takes these in about a twentieth of a second, which is as long as a game then waits.
ROWS_A_STEP = 2000


def write(plan: Plan, batch: Batch, progress: Progress, last: Callable[[], None]) -> None:
    """Short transactions under the unfinished batch, then one that makes it all visible.

    `last` is part of that one.
    """
    _store_media(plan, batch)
    batch.save()
    inserter = Inserter(batch)
    with in_a_hurry():
        for chunk in chunks(plan.new, progress, ROWS_A_STEP):
            inserter.insert([row.values for row in chunk])
    with serial_transaction():
        _update(plan, batch)
        Batch.objects.filter(pk=batch.pk).update(finished_at=timezone.now())
        last()
        batch.finished_at = timezone.now()
        batch.save()


def clear_unfinished() -> None:
    """Remove what a crashed import left. Only for the holder of the import lock."""
    unfinished = Batch.objects.filter(finished_at=None)
    left = Question.with_unfinished.filter(batch__in=unfinished)
    for chunk in chunks(list(left.values_list("pk", flat=True))):
        Question.with_unfinished.filter(pk__in=chunk).delete()
    unfinished.delete()


def _store_media(plan: Plan, batch: Batch) -> None:
    """A file that is refused is a notice: its question goes in without it."""
    wanted: list[tuple[Row, Attachment | None, dict[str, Any]]] = [
        *((row, row.attachment, row.values) for row in plan.new if row.attachment),
        *((update.row, update.attachment, update.after) for update in plan.updates.values()),
    ]
    for row, attachment, values in wanted:
        try:
            if attachment:
                values["media"] = media.store(harmless(attachment.name[-100:]), attachment.read())
        except Refusal as refusal:
            batch.notices.append(at(row.place, str(refusal)))


def _update(plan: Plan, batch: Batch) -> None:
    for chunk in chunks(list(plan.updates)):
        revise(
            chunk, lambda q: plan.updates[q.pk].after, by=batch.by, act=Act.IMPORTED, batch=batch
        )


def _still_there(numbers: list[int]) -> list[int]:
    """An editor may have deleted some since the plan was made."""
    pieces = (numbers[start : start + 900] for start in range(0, len(numbers), 900))
    everything = Question.with_unfinished.order_by("pk").values_list("pk", flat=True)
    return [number for piece in pieces for number in everything.filter(pk__in=piece)]


def fill(deck: Deck, plan: Plan, batch: Batch) -> None:
    batch.made_deck = deck.pk is None
    if batch.made_deck:
        deck.save()
    members = Membership.objects.filter(deck=deck).values_list("question", flat=True)
    outside = sorted(plan.stored.difference(members) if plan.stored else ())
    batch.deck, batch.joined = deck, _still_there(outside)
    joining = (Membership(deck_id=deck.pk, question_id=pk) for pk in batch.joined)
    Membership.objects.bulk_create(joining, CHUNK, ignore_conflicts=True)
    # One statement: making 100,000 objects here would hold the write lock for seconds.
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO decks_deck_questions (deck_id, question_id) "
            "SELECT %s, id FROM decks_question WHERE batch_id = %s",
            [deck.pk, batch.pk],
        )
