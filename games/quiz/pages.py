"""The quiz's pages. Each is a shell: its script draws the views that the socket brings."""

from dataclasses import asdict
from typing import cast

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache

from accounts.models import User
from decks.models import Deck
from decks.reasons import REASONS
from decks.refusal import Refusal
from games.kinds import Page
from games.models import Game
from games.quiz.forms import NewQuizForm
from games.quiz.opening import open_quiz
from games.rules.game import HOST
from games.rules.quiz.plan import HouseRules
from games.tokens import token_for
from games.views import shell
from games.wording import house_rules, presets

RECENT_GAMES = 10


def page(request: HttpRequest, game: Game, which: Page) -> HttpResponse:
    if which == "host":
        return desk(request, game)
    template = "games/phone.html" if which == "play" else "games/screen.html"
    return render(request, template, shell(request, game) | {"rules": house_rules(game.rules)})


@never_cache
@login_required
def desk(request: HttpRequest, game: Game) -> HttpResponse:
    user = cast(User, request.user)
    if game.host != user and not user.is_superuser:
        raise PermissionDenied
    reasons = {reason: str(sentence) for reason, sentence in REASONS.items()}
    context = {"token": token_for(game, HOST), "reasons": reasons, "rules": house_rules(game.rules)}
    return render(request, "games/desk.html", shell(request, game) | context)


@login_required
def new_quiz(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    decks = Deck.objects.filter(language=get_language()).values_list("slug", flat=True)
    initial = asdict(HouseRules()) | {"deck": request.GET.get("deck") or decks.first()}
    form = NewQuizForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        deck, questions = form.cleaned_data.pop("deck"), form.cleaned_data.pop("questions")
        try:
            game = open_quiz(deck, HouseRules(**form.cleaned_data), questions, by=user)
        except Refusal as refusal:
            form.add_error("deck", str(refusal))
        else:
            return redirect("games:desk", game.code)
    recent = user.games.filter(kind="quiz").order_by("-pk")[:RECENT_GAMES]
    context = {"form": form, "games": recent, "presets": presets()}
    return render(request, "games/new_quiz.html", context)
