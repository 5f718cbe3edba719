"""Taking an import back. It is safe to repeat, so one that was cut off is run again."""

from django.utils import timezone
from django.utils.translation import ngettext

from accounts.models import User
from decks.chunking import Progress, chunks, stage, unwatched
from decks.editing.bulk import change_all
from decks.editing.revising import revise
from decks.editing.versions import Version, version_of
from decks.models import Act, Batch, Change, Question


def undo_import(batch: int, *, by: User | None, progress: Progress = unwatched) -> list[str]:
    """Its new questions are deleted as by hand, so each can still be brought back."""
    undone = Batch.objects.get(pk=batch)
    new = list(Question.objects.filter(batch=undone).values_list("pk", flat=True))
    report = change_all("delete", None, new, by=by, progress=stage(progress, 0, 70))
    if undone.updated:
        report += _take_back_updates(undone, by, stage(progress, 70, 100))
    if deck := undone.deck:
        change_all("take_from_deck", deck.pk, undone.joined, by=by)
        if undone.made_deck and not deck.questions.exists():
            deck.delete()
    Batch.objects.filter(pk=batch).update(undone_at=timezone.now())
    return report


def _take_back_updates(batch: Batch, by: User | None, progress: Progress) -> list[str]:
    """A field that somebody has changed again since keeps their value."""
    changes, kept = {change.question_id: change for change in batch.changes.all()}, set()

    def as_before(question: Question) -> Version:
        change: Change = changes[question.pk]
        now = version_of(question)
        untouched = {name for name, value in change.after.items() if now[name] == value}
        if any(now[name] != change.before[name] for name in change.after.keys() - untouched):
            kept.add(question.pk)
        return {name: change.before[name] for name in untouched}

    count = sum(
        len(revise(c, as_before, by=by, act=Act.RESTORED)) for c in chunks(list(changes), progress)
    )
    return _report(count, len(kept))


def _report(count: int, kept: int) -> list[str]:
    restored = ngettext(
        "%(count)s question is as it was before.",
        "%(count)s questions are as they were before.",
        count,
    )
    later = ngettext(
        "%(count)s question keeps what was changed after the import.",
        "%(count)s questions keep what was changed after the import.",
        kept,
    )
    return [restored % {"count": count}, *([later % {"count": kept}] if kept else [])]
