"""Opening a game over HTTP."""

from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from api.errors import Refused, invalid
from api.parsers import shaped
from decks.models import Deck
from games import kinds
from games.hosting import NotOpened, Wanted
from games.rules.game import HOST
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
