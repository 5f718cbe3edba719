"""The wedge game's pages. The table is a shell: its script draws what the sockets bring."""

from typing import Any
from urllib.parse import urlencode

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from decks.admin.pages import user_of
from decks.invitation import invitation
from decks.labels import DIFFICULTIES
from decks.models import Deck
from decks.reasons import REASONS
from games.host_pages import check_host, likely_deck, recent_games
from games.hosting import NotOpened
from games.kinds import Page
from games.models import Game
from games.rules.game import HOST, Role, Viewer
from games.rules.wedge.computer import CHANCES
from games.table.opening import LEVELS
from games.tokens import token_for
from games.views import shell
from games.wedge import forecast, wording
from games.wedge.artwork import artwork
from games.wedge.forms import WAYS, HouseRulesForm, NewGameForm
from games.wedge.opening import open_wanted, state_of
from games.wording import presets


@login_required
def new_game(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    initial = {"way": "table", "deck": likely_deck(request)}
    form = NewGameForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        try:
            lobby = reverse("games:desk", args=[open_wanted(form.wanted(user)).code])
            return redirect(f"{lobby}?way={form.cleaned_data['way']}")
        except NotOpened as refusal:
            form.add_error("deck", str(refusal))
    games = recent_games(request, "wedge")
    context = {"form": form, "ways": WAYS, "games": games, "board": artwork({})}
    return render(request, "games/wedge/new.html", context)


def page(request: HttpRequest, game: Game, which: Page) -> HttpResponse:
    if "terms" in request.GET:
        return _terms(request, game)
    if which == "host":
        return _hosts_table(request, game)
    return _table(request, game, watching=which == "screen")


@never_cache
@login_required
def _hosts_table(request: HttpRequest, game: Game) -> HttpResponse:
    check_host(request, game)
    return _table(request, game, token=token_for(game, HOST), decks=Deck.objects.all())


def _table(request: HttpRequest, game: Game, **more: Any) -> HttpResponse:
    context = {
        "board": artwork(game.own_labels),
        "reasons": {reason: str(sentence) for reason, sentence in REASONS.items()},
        "form": HouseRulesForm(),
        "presets": presets(),
        "difficulties": DIFFICULTIES,
        "way": request.GET.get("way"),
    }
    return render(request, "games/wedge/table.html", shell(request, game) | context | more)


@never_cache
def _terms(request: HttpRequest, game: Game) -> HttpResponse:
    """The house rules in plain words, and what follows from them. The lobby asks at each change."""
    state = state_of(game)
    levels = {sitter.played_by for sitter in state.table.sitters}
    context: dict[str, Any] = {
        "rules": wording.house_rules(state.rules),
        "difficulties": DIFFICULTIES,
        "chances": {LEVELS[level]: CHANCES[level].values() for level in LEVELS if level in levels},
    }
    if game.deck_id and not state.table.started:
        found = forecast.shortages(state, game.deck_id)
        context["shortages"] = [wording.shortage(game, each) for each in found]
        context["duration"] = wording.duration(state)
    return render(request, "games/wedge/terms.html", context)


@never_cache
@login_required
def seats(request: HttpRequest, code: str) -> HttpResponse:
    """A way back into each seat, for a flat battery or for next week's devices."""
    game = get_object_or_404(Game, code=code.upper(), kind="wedge")
    check_host(request, game)
    people = state_of(game).table.people
    links = [urlencode({"token": token_for(game, Viewer(Role.PLAYER, p.ticket))}) for p in people]
    phone = reverse("games:phone", args=[game.code])
    ways_in = [
        {"name": person.name, "link": link, "invitation": invitation(request, f"{phone}#{link}")}
        for person, link in zip(people, links, strict=True)
    ]
    context = {"game": game, "seats": ways_in, "all": "&".join(links)}
    return render(request, "games/wedge/seats.html", context)
