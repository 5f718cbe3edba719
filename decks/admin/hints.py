"""What is shown while a question is typed: its look, its warnings, and what is like it."""

from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from decks import labels, roles
from decks.admin.pages import number_in, user_of
from decks.admin.question_form import QuestionForm
from decks.admin.row_form import RowForm
from decks.checks import failed_checks
from decks.editing.similar import similar
from decks.models import Question
from decks.terms import Status

LOOKED_AT = [
    *("text", "answer", "accept", "distractors", "needs_choices", "note", "media"),
    *("category", "language", "review_by"),
]


def hints(request: HttpRequest, question: Question) -> dict[str, Any]:
    user = user_of(request)
    among = Question.objects.in_use()
    if not roles.reads_all_questions(user):  # a writer does not see the others' drafts
        among = among.filter(Q(status=Status.PUBLISHED) | Q(created_by=user))
    return {
        "question": question,
        "warnings": [labels.CHECKS[check] for check in failed_checks(question)],
        "similar": similar(question, among),
    }


@require_POST
def form_hints(request: HttpRequest) -> HttpResponse:
    form = QuestionForm(request.POST, user=user_of(request), only=LOOKED_AT)
    form.full_clean()  # the question gets those fields that are fit to be stored
    form.instance.pk = number_in(request.POST.get("number")) or None
    return render(request, "admin/decks/question/hints.html", hints(request, form.instance))


@require_POST
def row_hints(request: HttpRequest) -> HttpResponse:
    form = RowForm(request.POST)
    form.full_clean()
    return render(request, "admin/decks/question/notes.html", hints(request, form.instance))
