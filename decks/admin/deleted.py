from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from decks import roles
from decks.admin.pages import page, paged, user_of
from decks.editing.deleting import bring_back
from decks.models import DeletedQuestion
from decks.refusal import Refusal


def _within_reach(request: HttpRequest) -> QuerySet[DeletedQuestion]:
    user, everything = user_of(request), DeletedQuestion.objects.order_by("-at", "-pk")
    # A writer cannot undo what an editor has deleted.
    return everything if roles.is_editor(user) else everything.filter(created_by=user, by=str(user))


def deleted(request: HttpRequest) -> HttpResponse:
    found = paged(request, _within_reach(request), 50)
    return page(request, "question/deleted", _("Deleted questions"), found=found)


@require_POST
def undelete(request: HttpRequest, pk: int) -> HttpResponse:
    try:
        bring_back(get_object_or_404(_within_reach(request), pk=pk), by=user_of(request))
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("bank:deleted")
    messages.success(request, _("The question is back, with its decks and its history."))
    return redirect("admin:decks_question_change", pk)
