"""The buttons on a deck's page."""

from collections.abc import Callable
from functools import wraps

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from decks.admin.bulk import carry_out
from decks.admin.deck_forms import DealForm, PrintForm
from decks.admin.downloads import download, exported
from decks.admin.pages import View, with_link
from decks.dealing import deal
from decks.dealing.places import cards_with_gaps
from decks.dealing.swapping import fill_gaps
from decks.locks import serial_transaction
from decks.models import Deck
from decks.printing import Flaw, Unprintable, print_deck
from decks.refusal import Refusal
from decks.terms import Status

# Messages travel in a cookie or the session; a long list would only bury the first steps.
MOST_FLAWS = 20


def button(act: Callable[[HttpRequest, Deck], HttpResponse | None]) -> View:
    """The act returns a response, or None to go back to the deck's page."""

    @require_POST
    @wraps(act)
    def view(request: HttpRequest, pk: int) -> HttpResponse:
        try:
            response = act(request, get_object_or_404(Deck, pk=pk))
        except Refusal as refusal:
            messages.error(request, str(refusal))
            response = None
        return response or redirect("admin:decks_deck_change", pk)

    return view


@button
def deal_cards(request: HttpRequest, deck: Deck) -> HttpResponse | None:
    dealt = deal(deck, **_valid(DealForm(request.POST)).cleaned_data)
    messages.success(request, dealt.summary)
    for note in dealt.notes:
        messages.info(request, note)
    if request.POST.get("then") == "print":
        return redirect(reverse("printing:studio", query={"deck": deck.slug}))
    return None


@button
def mend_cards(request: HttpRequest, deck: Deck) -> HttpResponse:
    if filled := fill_gaps(deck):
        sentence = _("These cards got a replacement: %(numbers)s.")
        messages.success(request, sentence % {"numbers": ", ".join(map(str, filled))})
    if cards_with_gaps(deck).exists():
        sentence = _("The deck has no spare question for the other gaps. Add some, or deal again.")
        messages.warning(request, sentence)
    return redirect("bank:cards", deck.pk)


@button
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
    return download(files[0], f"{deck.slug}.pdf")


@button
def publish_drafts(request: HttpRequest, deck: Deck) -> HttpResponse:
    drafts = deck.questions.filter(status=Status.DRAFT)
    back = reverse("admin:decks_deck_change", args=[deck.pk])
    return carry_out(request, "status", Status.PUBLISHED, drafts, back)


@button
def export_deck(request: HttpRequest, deck: Deck) -> HttpResponse:
    return exported(request, deck.questions.all(), deck, asks="choose" in request.POST)


@button
@serial_transaction()
def make_link(request: HttpRequest, deck: Deck) -> None:
    if not deck.links.filter(revoked_at=None).exists():
        deck.links.create()


@button
def revoke_link(request: HttpRequest, deck: Deck) -> None:
    deck.links.filter(revoked_at=None).update(revoked_at=timezone.now())
    messages.success(request, _("The link no longer works. What it brought stays."))


def _valid(form: forms.Form) -> forms.Form:
    for field in form:
        if field.errors:
            raise Refusal(f"{field.label}: {field.errors[0]}")
    return form


def _linked(flaw: Flaw) -> str:
    if flaw.question is None:
        return flaw.message
    address = reverse("admin:decks_question_change", args=[flaw.question.pk])
    return with_link(flaw.message, address, _("Open the question"))
