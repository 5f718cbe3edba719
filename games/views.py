"""The pages of a game. Each is a shell: its script draws the views that the socket brings."""

from dataclasses import asdict
from typing import Any, cast

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.models import User
from decks.invitation import invitation
from decks.media import media_response
from decks.models import Deck
from decks.reasons import REASONS
from decks.refusal import Refusal
from decks.terms import LONGEST_ANSWER
from games import limits
from games.hosting import NewQuizForm, open_quiz
from games.models import Game, is_code
from games.rules.game import HOST
from games.rules.quiz.state import HouseRules
from games.rules.seats import LONGEST_NAME
from games.tokens import token_for
from games.wording import house_rules, presets

RECENT_GAMES = 10


def join(request: HttpRequest) -> HttpResponse:
    code = "".join(request.GET.get("code", "").split()).upper()
    if not code:
        return redirect("front")
    return redirect("games:phone", code) if is_code(code) else _no_game(request, code)


def phone(request: HttpRequest, code: str) -> HttpResponse:
    longest = {"longest_name": LONGEST_NAME, "longest_answer": LONGEST_ANSWER}
    return _for_anyone(request, code, "games/phone.html", longest)


def screen(request: HttpRequest, code: str) -> HttpResponse:
    return _for_anyone(request, code, "games/screen.html", {})


def media(request: HttpRequest, code: str, name: str) -> HttpResponse:
    """A picture or sound of this game. Its name is a secret until the question is asked."""
    game = _find(code)
    if game is None or not game.events.filter(type="drawn", body__icontains=name).exists():
        raise Http404
    return media_response(request, name)


@never_cache
@login_required
def desk(request: HttpRequest, code: str) -> HttpResponse:
    user = cast(User, request.user)
    if (game := _find(code)) is None:
        return _no_game(request, code)
    if game.host != user and not user.is_superuser:
        raise PermissionDenied
    reasons = {reason: str(sentence) for reason, sentence in REASONS.items()}
    context = _shell(request, game) | {"token": token_for(game, HOST), "reasons": reasons}
    return render(request, "games/desk.html", context)


@login_required
def new_quiz(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    decks = Deck.objects.filter(language=get_language()).values_list("slug", flat=True)
    initial = asdict(HouseRules()) | {"deck": request.GET.get("deck") or decks.first()}
    form = NewQuizForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        try:
            game = open_quiz(form.cleaned_data.pop("deck"), form.cleaned_data, by=user)
        except Refusal as refusal:
            form.add_error("deck", str(refusal))
        else:
            return redirect("games:desk", game.code)
    recent = user.games.order_by("-pk")[:RECENT_GAMES]
    context = {"form": form, "games": recent, "presets": presets()}
    return render(request, "games/new_quiz.html", context)


def _for_anyone(request: HttpRequest, code: str, page: str, more: dict[str, Any]) -> HttpResponse:
    address = request.META.get("REMOTE_ADDR", "")
    if limits.WRONG_CODES.wait(address):
        problem = _("Too many wrong codes were tried. Wait a moment, and try again.")
        return render(request, "front.html", {"code": code, "problem": problem}, status=429)
    if (game := _find(code)) is None:
        limits.WRONG_CODES.count(address)
        return _no_game(request, code)
    return render(request, page, _shell(request, game) | more)


def _find(code: str) -> Game | None:
    return Game.objects.filter(code=code.upper()).first() if is_code(code.upper()) else None


def _no_game(request: HttpRequest, code: str) -> HttpResponse:
    problem = _("There is no game with that code.")
    return render(request, "front.html", {"code": code, "problem": problem}, status=404)


def _shell(request: HttpRequest, game: Game) -> dict[str, Any]:
    invited = invitation(request, reverse("games:phone", args=[game.code]))
    return {"game": game, "rules": house_rules(game.rules), "invitation": invited}
