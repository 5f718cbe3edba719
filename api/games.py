"""The games over HTTP."""

from dataclasses import dataclass, field
from typing import Any, cast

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
from games import kinds
from games.hosting import NotOpened, Wanted
from games.live.log import Order, Outcome
from games.live.room import Room
from games.rules.game import HOST, player
from games.rules.seats import Joined
from games.tokens import token_for


@dataclass(frozen=True)
class NewGame:
    kind: str
    deck: str | None = None
    rules: dict[str, Any] = field(default_factory=dict)
    bots: list[str] = field(default_factory=list)


class Games(APIView):
    permission_classes = []

    def post(self, request: Request) -> Response:
        new = shaped(request.data, NewGame)
        if new.kind not in kinds.NAMES:
            raise invalid("kind", _("Use one of %(types)s.") % {"types": ", ".join(kinds.NAMES)})
        kind = kinds.kind_named(new.kind)
        by = request.user if isinstance(request.user, User) else None
        if by is None and (kind.needs_account or new.deck):
            self.permission_denied(request)
        address = request.META.get("REMOTE_ADDR", "")
        try:
            game = kind.open(Wanted(self.deck(new.deck), new.rules, new.bots, by, address))
        except NotOpened as refusal:
            detail = ": ".join(filter(None, [refusal.field, str(refusal)]))
            raise Refused(refusal.status, refusal.code, detail) from None
        return Response({"code": game.code, "token": token_for(game, HOST)}, 201)

    def deck(self, slug: str | None) -> Deck | None:
        deck = Deck.objects.filter(slug=slug).first() if slug else None
        if slug and deck is None:
            raise invalid("deck", _("There is no deck %(slug)s.") % {"slug": slug[:100]})
        return deck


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
