"""The buttons on a deck's page. Each returns a response, or None to go back to that page."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _

from decks.admin.deck_forms import DealForm, PrintForm
from decks.admin.downloads import download, exported
from decks.admin.questions import publish_and_tell
from decks.dealing import deal
from decks.models import Deck
from decks.printing import Flaw, Unprintable, print_deck
from decks.refusal import Refusal
from decks.terms import Status

# Messages travel in a cookie or the session; a long list would only bury the first steps.
MOST_FLAWS = 20


def deal_cards(request: HttpRequest, deck: Deck) -> None:
    dealt = deal(deck, **_valid(DealForm(request.POST)).cleaned_data)
    messages.success(request, dealt.summary)
    for note in dealt.notes:
        messages.info(request, note)


def print_cards(request: HttpRequest, deck: Deck) -> HttpResponse | None:
    form, files = PrintForm(request.POST), list[bytes]()
    _valid(form)
    try:
        print_deck(deck, form.sheets(), files.append)
    except Unprintable as unprintable:
        for flaw in unprintable.flaws[:MOST_FLAWS]:
            messages.error(request, _linked(flaw))
        if (more := len(unprintable.flaws) - MOST_FLAWS) > 0:
            messages.error(request, _("And %(count)s more.") % {"count": more})
        return None
    return download(files[0], f"{deck.slug}.pdf", "application/pdf")


def publish_drafts(request: HttpRequest, deck: Deck) -> None:
    publish_and_tell(request, deck.questions.filter(status=Status.DRAFT))


def export_deck(request: HttpRequest, deck: Deck) -> HttpResponse:
    return exported(deck.questions.all(), deck.slug)


def _valid(form: forms.Form) -> forms.Form:
    for field in form:
        if field.errors:
            raise Refusal(f"{field.label}: {field.errors[0]}")
    return form


def _linked(flaw: Flaw) -> str:
    if flaw.question is None:
        return flaw.message
    address = reverse("admin:decks_question_change", args=[flaw.question.pk])
    return format_html('{} <a href="{}">{}</a>', flaw.message, address, _("Open the question"))
