"""The studio: its options, the preview and the preflight beside them, and the start of the work."""

from typing import Any

import msgspec
from django.contrib import messages
from django.db.models import Exists, OuterRef, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from decks import jobs
from decks.admin.pages import number_in, page, user_of
from decks.models import Card, Deck, Printer
from decks.printing import Style
from decks.refusal import Refusal
from decks.shelf import new_key
from games.printing import making
from games.printing.studio import outcomes
from games.printing.studio.estimate import card_count, estimate
from games.printing.studio.forms import OrderForm
from games.printing.studio.proofs import VIEWS, proof_of

# So many cards take about a second. More are a job, as are a shop's pictures.
AT_ONCE = 200
MOST_FLAWS = 30


def studio(request: HttpRequest) -> HttpResponse:
    form = _form(request)
    if request.method == "POST":
        try:
            return _started(request, form)
        except Refusal as refusal:
            messages.error(request, str(refusal))
    context = {"form": form, "views": VIEWS, "has_decks": Deck.objects.exists()}
    return page(request, "printing/studio", _("Print studio"), **context)


def proof(request: HttpRequest) -> HttpResponse:
    context: dict[str, Any] = {"view": request.GET.get("view")}
    try:
        deck, order = _form(request).wanted()
        is_undealt = order.design.style is Style.SIX and not deck.cards.exists()
        context |= {"deck": deck, "is_undealt": is_undealt}
        amounts = estimate(deck, order)
        context |= {"amounts": amounts, "sheets": sum(amount.sheets for amount in amounts)}
        place = number_in(request.GET.get("place"))
        context["proof"] = proof_of(deck, order, context["view"], place)
    except Refusal as refusal:
        context["refusal"] = refusal
    return render(request, "admin/decks/printing/proof.html", context)


def preflight(request: HttpRequest) -> HttpResponse:
    try:
        deck, order = _form(request).wanted()
        is_large = card_count(deck, order) > AT_ONCE
        flaws = [] if is_large else outcomes.kept(making.check(deck, order))
    except Refusal:  # the preview says why
        return HttpResponse()
    context = {"is_large": is_large, "flaws": flaws[:MOST_FLAWS], "count": len(flaws)}
    return render(request, "admin/decks/printing/preflight.html", context)


def _form(request: HttpRequest) -> OrderForm:
    printers = [*Printer.objects.order_by("pk").values_list("pk", flat=True)]
    last_used = request.session.get("printer", printers[-1] if printers else None)
    usual = {"deck": _usual_deck(), "printer": last_used if last_used in printers else None}
    return OrderForm.filled_in(request.POST or request.GET, **usual)


def _usual_deck() -> str | None:
    """One that has cards, in the page's language if there is one."""
    decks = Deck.objects.alias(
        is_dealt=Exists(Card.objects.filter(deck=OuterRef("pk"))),
        is_understood=Q(language=get_language()),
    )
    best_first = decks.order_by("-is_dealt", "-is_understood", "name_order")
    return best_first.values_list("slug", flat=True).first()


def _started(request: HttpRequest, form: OrderForm) -> HttpResponse:
    deck, order = form.wanted()
    printer, key = form.cleaned_data["printer"], new_key()
    request.session["printer"] = printer and printer.pk
    onward = f"{reverse('printing:outcome', args=[key])}?{form.query()}"
    checks, by = "check" in request.POST, user_of(request)
    task = {"key": key, "deck": deck.pk, "order": msgspec.to_builtins(order), "checks": checks}
    estimate(deck, order)  # it refuses at once what a job would refuse later
    if card_count(deck, order) <= AT_ONCE and not order.shop:
        outcomes.work(by=by, **task)
        return redirect(onward)
    title = (_("Checking %(deck)s") if checks else _("Printing %(deck)s")) % {"deck": deck}
    return redirect("bank:job", jobs.start(outcomes.work, title, onward, by=by, **task).pk)
