from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect

from decks import roles
from decks.admin.pages import page, user_of
from decks.models import Job, JobState


def job(request: HttpRequest, pk: int) -> HttpResponse:
    """Its progress; and once it is over, its report on the page that it leads to."""
    found, user = get_object_or_404(Job.objects.defer("arguments"), pk=pk), user_of(request)
    if found.by_id != user.pk and not roles.is_editor(user):
        raise Http404
    if "progress" in request.GET:
        return JsonResponse({"done": found.done, "total": found.total, "over": found.is_over})
    if not found.is_over:
        return page(request, "job", found.title, job=found)
    level = messages.SUCCESS if found.state == JobState.DONE else messages.ERROR
    for sentence in found.report:
        messages.add_message(request, level, sentence)
    return redirect(found.onward)
