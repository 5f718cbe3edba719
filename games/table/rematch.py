"""The same table once more. Whoever asks first hosts it, and the others are told its code."""

from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from accounts.address import address_of
from games.hosting import NotOpened, Wanted
from games.kinds import kind_named
from games.live.orders import scene_of, send
from games.models import Game
from games.rules.game import AUDIENCE, HOST, SERVER, Json, Refusal, Viewer
from games.rules.table.commands import Rematch
from games.rules.table.events import Rematched
from games.tokens import token_for, viewer_of
from games.wording import REFUSALS


@csrf_exempt  # the game's token says who asks, and no cookie does
@require_POST
def rematch_route(request: HttpRequest, code: str) -> JsonResponse:
    game, token = (
        Game.objects.filter(code=code.upper()).first(),
        request.headers.get("X-Game-Token"),
    )
    try:
        # The same refusal for all three, or this route would tell which codes are in use.
        if not game or not token or not (viewer := viewer_of(game, token)):
            raise NotOpened(_("This token does not belong to this game."), "", 401, "unknown_token")
        return JsonResponse(rematch(game, viewer, address_of(request)))
    except NotOpened as refusal:
        return JsonResponse({"code": refusal.code, "detail": str(refusal)}, status=refusal.status)


def rematch(game: Game, asker: Viewer, address: str) -> Json:
    """The next game's code, and its host's token for the one who has opened it."""
    view = scene_of(game).view(AUDIENCE)
    if view["phase"] != "over" or "rematch" not in view:
        raise _refused(Refusal.WRONG_PHASE, 409)
    if view["rematch"]:
        return {"code": view["rematch"], "token": None}
    # A game that an account opened may use what only that account can: a guest cannot repeat it.
    if game.host and asker != HOST:
        raise _refused(Refusal.WRONG_ROLE, 403)
    return _announced(game, kind_named(game.kind).open(_again(game, view["players"], address)))


def _again(game: Game, players: list[Json], address: str) -> Wanted:
    bots = [player["computer"] for player in players if player["computer"]]
    rules = game.rules | {"seats": len(players), "bots": bots, "listed": False}
    return Wanted(game.deck, rules, bots, game.host, address, follows=game)


def _announced(game: Game, following: Game) -> Json:
    if isinstance(send(game, SERVER, Rematch(following.code)), Rematched):
        return {"code": following.code, "token": token_for(following, HOST)}
    # Another player was quicker. This table waits in vain, unlisted, as any that nobody joins.
    if code := scene_of(game).view(AUDIENCE)["rematch"]:
        return {"code": code, "token": None}
    raise NotOpened(_("The server could not store that. Try again."), "", 503, "not_stored")


def _refused(refusal: Refusal, status: int) -> NotOpened:
    return NotOpened(str(REFUSALS[refusal]), "", status, refusal.value)
