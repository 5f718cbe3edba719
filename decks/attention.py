"""The kinds of question that wait for somebody. The home page counts them, and the list filters."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrPromise

from decks.models import Change, QuestionSet, Translation
from decks.terms import Status


@dataclass(frozen=True)
class Need:
    label: StrPromise
    narrow: Callable[[QuestionSet], QuestionSet]


def _in_review(questions: QuestionSet) -> QuestionSet:
    return questions.filter(status=Status.REVIEW)


def _commented(questions: QuestionSet) -> QuestionSet:
    comments = Change.objects.filter(comment__gt="")
    return questions.filter(status=Status.DRAFT, pk__in=comments.values("question"))


def _contributed(questions: QuestionSet) -> QuestionSet:
    return questions.filter(status=Status.DRAFT, link__isnull=False)


def _colourless(questions: QuestionSet) -> QuestionSet:
    return questions.filter(status=Status.DRAFT, category="")


def _due(questions: QuestionSet) -> QuestionSet:
    return questions.in_use().filter(review_by__lte=timezone.localdate())


def _stale(questions: QuestionSet) -> QuestionSet:
    return questions.in_use().filter(pk__in=Translation.objects.filter(stale=True).values("pk"))


def _warned(questions: QuestionSet) -> QuestionSet:
    return questions.in_use().filter(checks__gt="")


NEEDS = {
    "review": Need(_("Awaiting review"), _in_review),
    "commented": Need(_("Drafts with comments"), _commented),
    "contributed": Need(_("Drafts from friends"), _contributed),
    "colourless": Need(_("Drafts without a colour"), _colourless),
    "due": Need(_("Due for a check"), _due),
    "stale": Need(_("Translations out of date"), _stale),
    "warned": Need(_("With warnings"), _warned),
}
