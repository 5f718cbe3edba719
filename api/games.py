"""The games over HTTP."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal, cast

from asgiref.sync import async_to_sync
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from api import protocol
from api.errors import Refused, check_outcome, invalid
from api.parsers import shaped
from decks.models import Deck
from decks.refusal import Refusal
from games.hosting import HouseRulesForm, open_quiz
from games.live.log import Order, Outcome
from games.live.room import Room
from games.rules.game import HOST, player
from games.rules.quiz.state import HouseRules
from games.rules.seats import Joined
from games.tokens import token_for


@dataclass(frozen=True)
class NewGame:
    kind: Literal["quiz"]
    deck: str
    rules: dict[str, Any] = field(default_factory=dict)
    bots: list[str] = field(default_factory=list)


class Games(APIView):
    def post(self, request: Request) -> Response:
        wanted = shaped(request.data, NewGame)
        if wanted.bots:
            raise invalid("bots", _("A quiz has no computer players."))
        deck = Deck.objects.filter(slug=wanted.deck).first()
        if deck is None:
            raise invalid("deck", _("There is no deck %(slug)s.") % {"slug": wanted.deck[:100]})
        try:
            game = open_quiz(deck, self.agreed(wanted.rules), by=cast(User, request.user))
        except Refusal as refusal:
            raise invalid("deck", str(refusal)) from None
        return Response({"code": game.code, "token": token_for(game, HOST)}, 201)

    def agreed(self, given: dict[str, Any]) -> dict[str, Any]:
        rules = asdict(shaped(given, HouseRules)) | {"questions": given.get("questions")}
        form = HouseRulesForm(rules)
        for name, errors in form.errors.items():
            raise invalid(f"rules.{name}", str(errors[0]))
        return form.cleaned_data


class InGame(APIView):
    """A route of one game, where X-Game-Token says who is asking. It needs no account."""

    authentication_classes = []
    permission_classes = []

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.address = request.META.get("REMOTE_ADDR", "")
        token = request.headers.get("X-Game-Token")
        self.room, self.viewer = async_to_sync(protocol.admit)(kwargs["code"], token, self.address)

    @property
    def default_response_headers(self) -> dict[str, str]:
        return super().default_response_headers | {"Cache-Control": "no-store"}

    def submit(self, order: Order | None) -> Outcome:
        outcome = async_to_sync(_submit)(self.room, order)
        check_outcome(outcome)
        return outcome


async def _submit(room: Room, order: Order | None) -> Outcome:
    return await room.submit(order)


class View(InGame):
    def get(self, request: Request, code: str) -> Response:
        self.submit(None)
        return Response(self.room.scene.view(self.viewer))


class Players(InGame):
    def post(self, request: Request, code: str) -> Response:
        joined = cast(Joined, self.submit(protocol.join_order(request.data, self.address)))
        token = token_for(self.room.game, player(joined.seat))
        return Response({"seat": joined.seat, "token": token}, 201)


class Commands(InGame):
    def post(self, request: Request, code: str) -> Response:
        self.submit(protocol.command_order(self.room, self.viewer, request.data))
        return Response(self.room.scene.view(self.viewer))


class Results(InGame):
    def get(self, request: Request, code: str) -> Response:
        if self.viewer != HOST:
            raise Refused(403, "wrong_role", _("Only the host sees the results."))
        self.submit(None)
        return Response(self.room.scene.results())
