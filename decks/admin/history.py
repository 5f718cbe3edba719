"""A question's history: who changed what, the comments, and the way back."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from decks.admin.pages import may_change, number_in, page, user_of, visible_question
from decks.admin.replacements import cards_of, offer_replacements
from decks.editing.versions import changed, version_of
from decks.editing.writing import restore_version, rewrite
from decks.form_fields import StoredText
from decks.locks import serial_transaction
from decks.models import Change, DeletedQuestion, Question
from decks.terms import LONGEST_TEXT


def history(request: HttpRequest, pk: int, typed: str = "") -> HttpResponse:
    question = visible_question(request, pk)
    now = version_of(question)
    then, entries = dict(now), []
    for change in question.changes.order_by("-pk"):
        entries.append((change, bool(change.after and changed(now, then).keys() - {"status"})))
        then |= change.before
    merged = DeletedQuestion.objects.filter(merged_into=pk).order_by("-at")
    context = {
        "question": question,
        "entries": entries,
        "first": then,
        "first_differs": bool(changed(now, then).keys() - {"status"}),
        "merged": [
            (gone, Change.objects.filter(question=gone.pk).order_by("-pk")) for gone in merged
        ],
        "may_change": may_change(request, question),
        "typed": typed,
    }
    return page(request, "question/history", _("History and comments"), **context)


def _own_question(request: HttpRequest, pk: int) -> Question:
    question = visible_question(request, pk)
    if not may_change(request, question):
        raise PermissionDenied
    return question


@require_POST
@serial_transaction()
def restore(request: HttpRequest, pk: int) -> HttpResponse:
    question = _own_question(request, pk)
    if number_in(request.POST.get("seen")) != question.revision:
        messages.error(request, _("Someone has changed this question meanwhile. Look at it again."))
        return redirect("bank:history", pk)
    status = question.status
    restore_version(question, number_in(request.POST.get("revision")), by=user_of(request))
    messages.success(request, _("That version is restored. The one that it replaced is below."))
    if question.status != status:
        messages.warning(request, _("The question is no longer published."))
    offer_replacements(request, cards_of([pk]))
    return redirect("bank:history", pk)


@require_POST
def comment(request: HttpRequest, pk: int) -> HttpResponse:
    question, typed = _own_question(request, pk), request.POST.get("comment", "")
    try:
        said = StoredText(max_length=LONGEST_TEXT).clean(typed)
    except ValidationError as error:
        messages.error(request, error.messages[0])
        return history(request, pk, typed)
    rewrite(question, {}, by=user_of(request), comment=said)
    return redirect("bank:history", pk)
