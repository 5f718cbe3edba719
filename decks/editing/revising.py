"""Changing stored questions. Every form, action and import does it here."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from django.db.models import F
from django.utils import timezone

from accounts.models import User
from decks import deriving
from decks.editing.versions import PLAYED, TRANSLATED, Version, changed, take_on, version_of
from decks.locks import serial_transaction
from decks.models import Act, Batch, Change, Question, Translation
from decks.roles import is_editor
from decks.terms import Status

Edit = Callable[[Question], Version]  # the values that it is to have


@serial_transaction()
def revise(
    numbers: Iterable[int],
    edit: Edit,
    *,
    by: User | None,
    act: Act = Act.EDITED,
    comment: str = "",
    batch: Batch | None = None,
) -> list[Change]:
    """Make the edit, and keep it in the history. For at most a chunk of questions at a time."""
    changes = []
    for question in Question.objects.filter(pk__in=numbers).order_by("pk"):
        before = version_of(question)
        take_on(question, edit(question))
        question.status = _status(question, before, by)
        after = changed(before, version_of(question))
        if after or comment or act is Act.MERGED:
            question.revision += bool(after)
            change = entry(question, act if after or not comment else Act.COMMENTED, by)
            change.before, change.after = {name: before[name] for name in after}, after
            change.comment, change.batch = comment, batch
            changes.append(change)
    _store([change for change in changes if change.after])
    mark_translations([c.question for c in changes if c.after.keys() & TRANSLATED])
    return Change.objects.bulk_create(changes)


def entry(question: Question, act: Act, by: User | None) -> Change:
    return Change(question=question, revision=question.revision, act=act, by=str(by or ""))


def _status(question: Question, before: Version, by: User | None) -> str:
    if question.status != Status.PUBLISHED:
        return question.status
    if not question.category:
        return Status.DRAFT
    if by is None or is_editor(by):
        return question.status
    is_news = changed(before, version_of(question)).keys() & {"status", *PLAYED}
    return Status.REVIEW if is_news else question.status


def _store(changes: Sequence[Change]) -> None:
    """One statement for all the questions that get the same values."""
    alike = defaultdict(list)
    for change in changes:
        values = dict(change.after)
        if values.keys() & deriving.SOURCES:
            values |= deriving.derived(change.question)
        alike[json.dumps(values, default=bytes.hex)].append((change.question_id, values))
    for group in alike.values():
        questions = Question.with_unfinished.filter(pk__in=[number for number, _ in group])
        questions.update(**group[0][1], revision=F("revision") + 1, updated_at=timezone.now())


def mark_translations(sources: Sequence[Question]) -> None:
    """A translation is out of date for as long as its source reads otherwise than it did."""
    wordings = {source.pk: version_of(source, TRANSLATED) for source in sources}
    for link in Translation.objects.filter(source__in=wordings):
        if link.stale != (link.wording != wordings[link.source_id]):
            link.stale = not link.stale
            link.save()
