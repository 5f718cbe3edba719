"""The page from which a night is printed."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from decks.printing import Paper
from decks.refusal import Refusal
from games.nights.forms.paper import MOST_COPIES, PaperForm
from games.nights.pages import file_name, own_plan, own_quiz
from games.nights.paper.answer_sheets import answer_sheets
from games.nights.paper.flaws import flaws
from games.nights.paper.night import Night, planned, played
from games.nights.paper.picture_rounds import picture_rounds
from games.nights.paper.script import script

USUAL_COPIES = 6
SPARE_COPIES = 2


def of_plan(request: HttpRequest, pk: int) -> HttpResponse:
    try:
        night = planned(own_plan(request, pk))
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("nights:planner", pk)
    return _page(request, night, back=reverse("nights:planner", args=[pk]), is_plan=True)


def of_game(request: HttpRequest, code: str) -> HttpResponse:
    game = own_quiz(request, code)
    return _page(request, played(game), back=reverse("games:desk", args=[game.code]))


def _page(request: HttpRequest, night: Night, **context: Any) -> HttpResponse:
    teams = min(len(night.teams) + SPARE_COPIES, MOST_COPIES) if night.teams else USUAL_COPIES
    form = PaperForm({"paper": Paper.A4, "teams": teams} | request.GET.dict())
    if form.is_valid() and "print" in request.GET:
        try:
            return _printed(night, request.GET["print"], **form.cleaned_data)
        except Refusal as refusal:
            messages.error(request, str(refusal))
    context |= {"night": night, "form": form, "flaws": list(flaws(night))}
    return render(request, "games/nights/paper.html", context)


def _printed(night: Night, wanted: str, paper: Paper, teams: int) -> HttpResponse:
    match wanted:
        case "sheets":
            name, pdf = _("Answer sheets"), answer_sheets(night, paper, teams)
        case "pictures":
            name, pdf = _("Picture rounds"), picture_rounds(night, paper)
        case "script":
            name, pdf = _("Host’s script"), script(night, paper)
        case _:
            raise Http404
    disposition = content_disposition_header(False, file_name(night.title, name, suffix="pdf"))
    # A browser may show a PDF with a plugin, which the pages' own policy forbids.
    policy = {"Content-Security-Policy": "frame-ancestors 'none'"}
    headers = {"Content-Disposition": disposition or ""} | policy
    return HttpResponse(pdf, "application/pdf", headers=headers)
