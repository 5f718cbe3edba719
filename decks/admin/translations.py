"""A translation, written beside its source."""

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from decks import labels, roles
from decks.admin.hints import hints
from decks.admin.pages import may_change, number_in, page, user_of, visible_question
from decks.admin.question_form import QuestionForm
from decks.admin.question_page import tell_consequences
from decks.admin.turns import turn_of
from decks.attention import NEEDS
from decks.editing.translating import link, relatives, start_translation, untranslated
from decks.editing.versions import TRANSLATED, changed, version_at, version_of
from decks.locks import serial_transaction
from decks.models import Question, Translation
from decks.refusal import Refusal

WRITTEN = ["text", "answer", "accept", "distractors", "note", "status", "decks", "seen"]
MOST_FOUND = 10


def translate(request: HttpRequest, pk: int) -> HttpResponse:
    """Into the `language` of the address; by default, the site's other one."""
    with turn_of(request):
        return _translate(request, pk)


def _translate(request: HttpRequest, pk: int) -> HttpResponse:
    source, user = visible_question(request, pk), user_of(request)
    language = _language(request, source)
    question = relatives(source).filter(language=language).first()
    tie = Translation.objects.filter(question=question, source=source).first()
    if question and not tie:  # it is the source's own source, or a translation of that
        return redirect("admin:decks_question_change", question.pk)
    if not (may_change(request, question) if question else roles.is_writer(user)):
        raise PermissionDenied
    form = QuestionForm(
        request.POST or None,
        instance=question or start_translation(source, language),
        user=user,
        only=WRITTEN,
    )
    if request.POST and question and not request.POST.get("seen"):
        form.add_error(None, _("Someone has translated this meanwhile. Save again to replace it."))
        form.show({"seen": question.revision})
    if form.is_valid():
        return _save(request, form, source, is_new=not tie)
    free = Question.objects.editable_by(user).filter(language=language, origin=None)
    search = request.GET.get("q", "")
    context = hints(request, form.instance) | {
        "form": form,
        "guarded_fields": form.guarded,
        "source": source,
        "tie": tie,
        "since": tie and tie.stale and changed(tie.wording, version_of(source, TRANSLATED)),
        "languages": [each for each in labels.language_choices() if each[0] != source.language],
        "found": free.search(search)[:MOST_FOUND] if search else None,
    }
    return page(request, "question/translate", _("Translate"), **context)


def _language(request: HttpRequest, source: Question) -> str:
    wanted = [request.GET.get("language", ""), *dict(settings.LANGUAGES)]
    return next(code for code in wanted if labels.is_language(code) and code != source.language)


def _save(request: HttpRequest, form: QuestionForm, source: Question, is_new: bool) -> HttpResponse:
    seen = version_at(source, number_in(request.POST.get("source_seen")) or source.revision)
    question = form.store()
    link(question, source, {name: seen[name] for name in TRANSLATED})
    messages.success(request, _("The translation is saved."))
    tell_consequences(request, form)
    if "next" in request.POST and (following := _following(request, source, question, is_new)):
        return redirect(_address(*following))
    return redirect("admin:decks_question_change", question.pk)


def _following(
    request: HttpRequest, source: Question, done: Question, is_new: bool
) -> tuple[int, str] | None:
    """The next of the same kind: untranslated, or out of date."""
    if is_new:
        bank = Question.objects.visible_to(user_of(request)).in_use().order_by("pk")
        waiting = untranslated(bank.filter(language=source.language), done.language)
        found = waiting.filter(pk__gt=source.pk).first() or waiting.first()
        return (found.pk, done.language) if found else None
    stale = NEEDS["stale"].narrow(Question.objects.editable_by(user_of(request)))
    return stale.order_by("pk").values_list("origin__source", "language").first()


def _address(source: int, language: str) -> str:
    return reverse("bank:translate", args=[source], query={"language": language})


@require_POST
@serial_transaction()
def link_or_unlink(request: HttpRequest, pk: int) -> HttpResponse:
    source = visible_question(request, pk)
    question = visible_question(request, number_in(request.POST.get("question")))
    if not may_change(request, question):
        raise PermissionDenied
    try:
        if "unlink" in request.POST:
            Translation.objects.filter(question=question, source=source).delete()
        else:
            link(question, source)
    except Refusal as refusal:
        messages.error(request, str(refusal))
    return redirect(_address(pk, question.language))
