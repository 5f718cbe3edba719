"""One question at a time, as a person writes it. It is compared with the bank at once."""

from collections.abc import Iterable, Sequence

from accounts.models import User
from decks.editing.duplicates import flag_twins, scan_soon
from decks.editing.revising import revise
from decks.editing.versions import Version, version_at
from decks.locks import serial_transaction
from decks.models import Act, Deck, Membership, Question
from decks.roles import is_editor
from decks.terms import Status

COMPARED = {"text", "answer", "language"}
MOST_COMPARED_AT_ONCE = 20
DECISIONS = (Status.PUBLISHED, Status.DRAFT, Status.RETIRED)  # that end a review


def statuses_open_to(user: User) -> list[Status]:
    return list(Status) if is_editor(user) else [Status.DRAFT, Status.REVIEW]


@serial_transaction()
def write(question: Question, decks: Iterable[Deck], *, by: User | None) -> None:
    """Store a new one."""
    question.created_by = by
    question.save()
    question.decks.add(*decks)
    flag_twins(question)


def write_all(new: Sequence[tuple[Question, Iterable[Deck]]], *, by: User) -> None:
    """All or none, in a transaction short enough for live games. The comparing comes after it."""
    for question, _decks in new:
        question.created_by = by
        question.derive()
    with serial_transaction():
        questions = Question.objects.bulk_create(question for question, _decks in new)
        members = (Membership(deck=deck, question=each) for each, decks in new for deck in decks)
        Membership.objects.bulk_create(members)
    if len(questions) > MOST_COMPARED_AT_ONCE:
        scan_soon(by)
    else:
        for question in questions:
            flag_twins(question)


@serial_transaction()
def rewrite(
    question: Question, values: Version, *, by: User, act: Act = Act.EDITED, comment: str = ""
) -> None:
    changes = revise([question.pk], lambda _stored: values, by=by, act=act, comment=comment)
    question.refresh_from_db()
    if any(change.after.keys() & COMPARED for change in changes):
        flag_twins(question)


def restore_version(question: Question, revision: int, *, by: User) -> None:
    """Its status stays: to take back a correction is not to take the question out of play."""
    values = version_at(question, revision)
    del values["status"]
    rewrite(question, values, by=by, act=Act.RESTORED)
