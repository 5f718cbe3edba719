"""The link by which a further phone takes a seat."""

import asyncio

from django.urls import reverse

from api.errors import Refused, check_outcome
from api.in_game import Call, route
from decks.invitation import invitation
from games.kinds import kind_named
from games.rules.game import HOST, Json, Refusal, Role, Viewer, player
from games.tokens import token_for
from games.wording import REFUSALS


@route("GET", "HEAD")
async def seat_link(call: Call, seat: int) -> Json:
    await call.submit(None)
    is_own = call.seat_of(call.viewer) == seat
    token = token_for(call.room.game, call.viewer if is_own else _handed_over(call, seat))
    page = reverse("games:phone", args=[call.room.game.code])
    way_in = invitation(call.request, f"{page}#seat={token}")
    qr = await asyncio.to_thread(lambda: way_in.qr)
    return {"seat": seat, "token": token, "link": way_in.link, "qr": qr}


def _handed_over(call: Call, seat: int) -> Viewer:
    if call.viewer != HOST or not kind_named(call.room.game.kind).host_hands_over_seats:
        check_outcome(Refusal.WRONG_ROLE)
    if all(each["seat"] != seat for each in call.room.scene.shared(Role.HOST)["players"]):
        raise Refused(404, Refusal.NO_SUCH_SEAT.value, str(REFUSALS[Refusal.NO_SUCH_SEAT]))
    return call.room.scene.newest(player(seat))
