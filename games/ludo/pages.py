"""The list of tables with "New game", and the table itself, which its script draws."""

from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.models import User
from decks.look import LOOKS
from games.host_pages import check_host
from games.hosting import NotOpened
from games.kinds import Page
from games.live.orders import send
from games.ludo.forms import NewTableForm
from games.ludo.listing import open_tables
from games.ludo.opening import open_table
from games.models import Game
from games.rules.game import AUDIENCE, HOST, Viewer, player
from games.rules.ludo import board
from games.rules.seats import Join, Joined
from games.tokens import token_for
from games.views import shell
from games.wording import answer_rules


@never_cache
def tables(request: HttpRequest) -> HttpResponse:
    by = request.user if isinstance(request.user, User) else None
    posted = request.POST if request.method == "POST" else None
    form, status = NewTableForm(posted, by, may_list=settings.PUBLIC_TABLES), 200
    if form.is_valid():
        try:
            game = open_table(form.wanted(request.META.get("REMOTE_ADDR", "")))
            return redirect(_way_in(game, form.cleaned_data["name"]))
        except NotOpened as refusal:
            form.add_error("deck" if refusal.field == "deck" else None, str(refusal))
            status = refusal.status
    context = {"form": form, "tables": open_tables(), "board": _board()}
    context |= {"is_public": settings.PUBLIC_TABLES, "may_open": settings.PUBLIC_TABLES or by}
    return render(request, "games/ludo/tables.html", context, status=status)


@never_cache
def listing(request: HttpRequest) -> HttpResponse:
    return render(request, "games/ludo/listing.html", {"tables": open_tables()})


def page(request: HttpRequest, game: Game, which: Page) -> HttpResponse:
    if which == "host" and game.host_id:
        return _as_host(request, game)
    context = {"board": _board(), "rules": _house_rules(game.rules), "watching": which == "screen"}
    return render(request, "games/ludo/table.html", shell(request, game) | context)


@never_cache
@login_required
def _as_host(request: HttpRequest, game: Game) -> HttpResponse:
    """An account finds the table that it opened again, on any device."""
    check_host(request, game)
    return redirect(_link(game, [HOST]))


def _way_in(game: Game, name: str) -> str:
    """The opener hosts, and takes the first seat."""
    joined = send(game, AUDIENCE, Join(name))
    return _link(game, [HOST, player(joined.seat)] if isinstance(joined, Joined) else [HOST])


def _link(game: Game, viewers: list[Viewer]) -> str:
    """A fragment reaches the page, and no log."""
    tokens = urlencode([("token", token_for(game, viewer)) for viewer in viewers])
    return f"{reverse('games:phone', args=[game.code])}#{tokens}"


def _board() -> dict[str, Any]:
    corners = {
        start: {
            "path": board.path(start),
            "yard": board.YARDS[start],
            "colour": colour,
            "shape": LOOKS[colour].shape,
            "ink": LOOKS[colour].ink,
        }
        for start, colour in board.COLOURS.items()
    }
    return {"size": board.SIZE, "track": board.TRACK, "corners": corners}


def _house_rules(rules: dict[str, Any]) -> list[str]:
    time = _("%(seconds)s seconds to roll or move. After that, the computer plays your turn.")
    sentences = [time % rules]
    if rules["listed"]:
        start = _("Once two people sit here, the game starts when nobody has come for two minutes.")
        sentences.append(start)
    if rules["trivia"]:
        saved = _("A right answer within %(seconds)s seconds saves a piece from capture.")
        sentences += [saved % rules, *answer_rules(rules)]
    return sentences
