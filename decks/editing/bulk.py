"""One change to many questions. Each is safe to repeat, so one that was cut off is run again."""

from collections.abc import Callable, Sequence
from typing import Any

from django.utils.translation import ngettext

from accounts.models import User
from decks.chunking import Progress, chunks, unwatched
from decks.editing.deleting import delete
from decks.editing.revising import revise
from decks.editing.versions import Version
from decks.folding import fold
from decks.locks import serial_transaction
from decks.models import Deck, Membership, Question
from decks.terms import Status

# More than these take over a second, and go to the background.
MOST_AT_ONCE = 2000

# Does the act to a chunk of questions, and returns how many it changed.
BulkAct = Callable[[Sequence[int], Any, User | None], int]


def change_all(
    act: str, value: Any, numbers: list[int], *, by: User | None, progress: Progress = unwatched
) -> list[str]:
    count = held_back = 0
    for chunk in chunks(numbers, progress):
        count += ACTS[act](chunk, value, by)
        if (act, value) == ("status", Status.PUBLISHED):
            held_back += Question.objects.filter(pk__in=chunk).exclude(status=value).count()
    return [_report(act, value, count), *([_held_back(held_back)] if held_back else [])]


def _editing(edit: Callable[[Question, Any], Version]) -> BulkAct:
    return lambda chunk, value, by: len(revise(chunk, lambda q: edit(q, value), by=by))


def _with_status(question: Question, status: str) -> Version:
    return {} if status == Status.PUBLISHED and question.lacks else {"status": status}


def _with_tags(question: Question, tags: list[str]) -> Version:
    own = set(map(fold, question.tags))
    return {"tags": question.tags + [tag for tag in tags if fold(tag) not in own]}


def _without_tags(question: Question, tags: list[str]) -> Version:
    unwanted = set(map(fold, tags))
    return {"tags": [tag for tag in question.tags if fold(tag) not in unwanted]}


@serial_transaction()
def _add_to_deck(chunk: Sequence[int], deck: int, by: User | None) -> int:
    if not Deck.objects.filter(pk=deck).exists():
        return 0
    outside = Question.objects.filter(pk__in=chunk).exclude(decks=deck).values_list("pk", flat=True)
    members = [Membership(deck_id=deck, question_id=number) for number in outside]
    return len(Membership.objects.bulk_create(members, ignore_conflicts=True))


@serial_transaction()
def _take_from_deck(chunk: Sequence[int], deck: int, by: User | None) -> int:
    return Membership.objects.filter(deck=deck, question__in=chunk).delete()[0]


ACTS: dict[str, BulkAct] = {
    "colour": _editing(lambda question, colour: {"category": colour}),
    "difficulty": _editing(lambda question, difficulty: {"difficulty": difficulty}),
    "status": _editing(_with_status),
    "tag": _editing(_with_tags),
    "untag": _editing(_without_tags),
    "add_to_deck": _add_to_deck,
    "take_from_deck": _take_from_deck,
    "delete": lambda chunk, _value, by: delete(chunk, by=by),
}


def _report(act: str, value: Any, count: int) -> str:
    if act == "delete":
        sentence = ngettext(
            "%(count)s question was deleted.", "%(count)s questions were deleted.", count
        )
    elif (act, value) == ("status", Status.PUBLISHED):
        sentence = ngettext(
            "%(count)s question was published.", "%(count)s questions were published.", count
        )
    else:
        sentence = ngettext(
            "%(count)s question was changed.", "%(count)s questions were changed.", count
        )
    return sentence % {"count": count}


def _held_back(count: int) -> str:
    sentence = ngettext(
        "%(count)s question was not: it lacks a colour, or the options that it needs.",
        "%(count)s questions were not: they lack a colour, or the options that they need.",
        count,
    )
    return sentence % {"count": count}
