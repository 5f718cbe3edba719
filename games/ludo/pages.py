"""The list of tables with "New game", and the table itself, which its script draws."""

from urllib.parse import urlencode

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from accounts.address import address_of
from accounts.models import User
from games.host_pages import check_host, recent_games
from games.hosting import NotOpened
from games.kinds import Page
from games.live.orders import send
from games.ludo.artwork import artwork
from games.ludo.forms import NewGameForm
from games.ludo.listing import open_tables
from games.ludo.opening import open_wanted
from games.ludo.wording import house_rules
from games.models import Game
from games.rules.game import AUDIENCE, HOST, Viewer, player
from games.rules.seats import Join, Joined
from games.tokens import token_for
from games.views import shell
from games.wording import presets


@never_cache
def new_game(request: HttpRequest) -> HttpResponse:
    by = request.user if isinstance(request.user, User) else None
    posted = request.POST if request.method == "POST" else None
    form, status = NewGameForm(posted, by, may_list=settings.PUBLIC_TABLES), 200
    if form.is_valid():
        try:
            game = open_wanted(form.wanted(address_of(request)))
            return redirect(_way_in(game, form.cleaned_data["name"]))
        except NotOpened as refusal:
            form.add_error("deck" if refusal.field == "deck" else None, str(refusal))
            status = refusal.status
    context = {"form": form, "tables": open_tables(), "board": artwork(), "presets": presets()}
    context |= {"is_public": settings.PUBLIC_TABLES, "may_open": settings.PUBLIC_TABLES or by}
    context["games"] = recent_games(request, "ludo") if by else []
    return render(request, "games/ludo/new.html", context, status=status)


@never_cache
def listing(request: HttpRequest) -> HttpResponse:
    return render(request, "games/ludo/listing.html", {"tables": open_tables()})


def page(request: HttpRequest, game: Game, which: Page) -> HttpResponse:
    if which == "host" and game.host_id:
        return _as_host(request, game)
    context = {"board": artwork(), "rules": house_rules(game.rules), "watching": which == "screen"}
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
