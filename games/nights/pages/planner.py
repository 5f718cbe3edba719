"""A plan's page, and its buttons."""

from collections.abc import Callable

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from decks.admin.pages import number_in, user_of
from decks.media.serving import is_stored, media_response
from decks.models import Question
from decks.refusal import Refusal
from games.models.nights import Plan
from games.nights import arranging, changing, rounds
from games.nights.lineup import Lineup, programme_of
from games.nights.pages import own_plan
from games.nights.piles import stock_of
from games.nights.playing import open_plan

# A button's name, and what it does with its value.
BUTTONS: dict[str, Callable[[Plan, str], None]] = {
    "swap": arranging.swap,
    "remove": arranging.remove,
    "insist": arranging.insist,
    "up": lambda plan, uid: arranging.nudge(plan, uid, -1),
    "down": lambda plan, uid: arranging.nudge(plan, uid, 1),
    "redraw": lambda plan, key: rounds.redraw(plan, number_in(key)),
    "earlier": lambda plan, key: rounds.move_round(plan, number_in(key), -1),
    "later": lambda plan, key: rounds.move_round(plan, number_in(key), 1),
    "drop": lambda plan, key: rounds.remove_round(plan, number_in(key)),
    "mend": lambda plan, _value: arranging.mend(plan),
    "undo": lambda plan, _value: changing.undo(plan),
}


def planner(request: HttpRequest, pk: int) -> HttpResponse:
    plan = own_plan(request, pk)
    if request.method == "POST":
        try:
            _act(request, plan)
        except Refusal as refusal:
            messages.error(request, str(refusal))
        return redirect("nights:planner", pk)
    game = plan.games.filter(rehearsal=False, venue=plan.venue).order_by("pk").last()
    context = {"plan": plan, "lineup": Lineup(plan), "game": game}
    return render(request, "games/nights/planner.html", context)


def _act(request: HttpRequest, plan: Plan) -> None:
    sent = {name: str(value).replace("\0", "") for name, value in request.POST.items()}
    key = number_in(sent.get("round"))
    if "move" in sent:
        arranging.move(plan, sent["move"], key, number_in(sent.get("place")))
    elif "choose" in sent:
        arranging.choose(plan, key, sent["choose"], sent.get("instead_of", ""))
    elif pressed := BUTTONS.keys() & sent:
        BUTTONS[name := min(pressed)](plan, sent[name])
    else:
        raise Http404


@require_POST
def start(request: HttpRequest, pk: int) -> HttpResponse:
    plan = own_plan(request, pk)
    try:
        game = open_plan(plan, by=user_of(request), rehearsal="rehearsal" in request.POST)
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("nights:planner", pk)
    return redirect("games:desk", game.code)


def media(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    """Of a question that the plan has, or could have."""
    plan = own_plan(request, pk)
    held = Question.objects.filter(uid__in=programme_of(plan).uids)
    if not is_stored(name) or not any(
        q.filter(media=name).exists() for q in (held, stock_of(plan))
    ):
        raise Http404
    return media_response(request, name)
