"""A venue's page: its season table, its nights and its memory."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from decks.admin.downloads import download
from decks.admin.pages import number_in, paged, user_of
from decks.locks import serial_transaction
from decks.refusal import Refusal
from games.models import Game
from games.models.nights import Outcome, Venue
from games.nights.forms.venue import AtVenueForm, VenueForm
from games.nights.memory import drop_unused_venues, remembered, venue_named
from games.nights.pages import file_name, own_quiz
from games.nights.seasons import SeasonTable, begin_season, join_seasons
from games.nights.spreadsheets import season_sheet

TEAMS_A_PAGE = 100
NIGHTS_SHOWN = 5  # in the table; the spreadsheet has all


def venue(request: HttpRequest, pk: int) -> HttpResponse:
    # The form gets a copy: it writes into its instance even what it refuses.
    venue, copy = _venue(request, pk), _venue(request, pk)
    form = VenueForm(request.POST if request.method == "POST" else None, instance=copy)
    if form.is_valid():
        form.save()
        messages.success(request, _("Saved"))
        return redirect("nights:venue", pk)
    season = SeasonTable(venue, number_in(request.GET.get("season")))
    context = {
        "venue": venue,
        "form": form,
        "season": season,
        "found": paged(request, season.rows, TEAMS_A_PAGE),
        "latest": f"-{NIGHTS_SHOWN}:",
        "heard": remembered(venue).values("uid").distinct().count(),
    }
    return render(request, "games/nights/venue.html", context)


@require_POST
def change_season(request: HttpRequest, pk: int) -> HttpResponse:
    venue, sent = _venue(request, pk), request.POST
    nights = Outcome.objects.filter(game__venue=venue)
    nights.filter(pk=number_in(sent.get("leave_out"))).update(counts=False)
    nights.filter(pk=number_in(sent.get("count"))).update(counts=True)
    try:
        if "begin" in sent:
            begin_season(venue)
        elif "join" in sent:
            join_seasons(venue, number_in(sent["join"]))
    except Refusal as refusal:
        messages.error(request, str(refusal))
    return redirect(reverse("nights:venue", args=[pk], query=request.GET))


def spreadsheet(request: HttpRequest, pk: int) -> HttpResponse:
    venue = _venue(request, pk)
    season = SeasonTable(venue, number_in(request.GET.get("season")))
    name = file_name(venue, _("Season"), season.number, suffix="xlsx")
    return download(season_sheet(season), name)


@require_POST
@serial_transaction("venues")
def set_venue(request: HttpRequest, code: str) -> HttpResponse:
    """Afterwards, as for a quick quiz. The venue has then heard its questions, too."""
    game, form = own_quiz(request, code), AtVenueForm(request.POST)
    if form.is_valid():
        Game.objects.filter(pk=game.pk).update(venue=venue_named(form.cleaned_data["venue"]))
        drop_unused_venues()
        messages.success(request, _("Saved"))
    for error in form.errors.get("venue", ()):
        messages.error(request, str(error))
    return redirect("nights:results", game.code)


def _venue(request: HttpRequest, pk: int) -> Venue:
    return get_object_or_404(Venue.objects.visible_to(user_of(request)), pk=pk)
