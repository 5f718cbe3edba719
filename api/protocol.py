"""What HTTP and the socket share: who is asking, and what they ask for."""

import hashlib
from dataclasses import dataclass
from typing import Annotated

from django.db import Error
from django.utils.translation import gettext as _
from msgspec import Meta

from api.errors import Refused, check_outcome, check_rate, invalid, not_stored
from api.parsers import shaped
from decks.shaping import use_one_of
from decks.terms import LONGEST_ANSWER
from games import limits
from games.live.log import NotStored, Order, Outcome
from games.live.room import Room
from games.live.rooms import room_for
from games.rules.game import AUDIENCE, HOST, Refusal, Viewer
from games.rules.seats import LONGEST_NAME, Join, is_visible
from games.tokens import viewer_of

LONGEST_ID = 200


@dataclass(frozen=True)
class Envelope:
    id: (
        Annotated[str, Meta(min_length=1, max_length=LONGEST_ID)]
        | Annotated[int, Meta(ge=0, le=2**63 - 1)]
    )
    type: str
    text: Annotated[str, Meta(max_length=LONGEST_ANSWER)] = ""


@dataclass(frozen=True)
class Newcomer:
    name: str
    # A secret of the phone's own making. With it, a join whose reply was lost can be repeated.
    key: Annotated[str, Meta(min_length=16, max_length=LONGEST_ID)] | None = None


async def admit(code: str, token: str | None, address: str) -> tuple[Room, Viewer]:
    room = await _room(code)
    viewer = viewer_of(room.game, token) if room else None
    if viewer is None:
        await limits.MESSAGES.pace(address)
    # Whoever guesses at codes learns nothing more, and those who have a seat play on.
    if viewer in (None, AUDIENCE):
        check_rate(limits.WRONG_CODES.wait(address))
    if room is None:
        limits.WRONG_CODES.count(address)
        raise _no_such_game()
    if viewer is None or room.scene.has_revoked(viewer):
        raise _unknown_token()
    return room, viewer


async def _room(code: str) -> Room | None:
    try:
        return await room_for(code)
    except Error:  # the sweep reports a database that is away
        raise not_stored() from None


def _no_such_game() -> Refused:
    return Refused(404, "no_such_game", _("There is no game with that code."))


def _unknown_token() -> Refused:
    return Refused(401, "unknown_token", _("This token does not belong to this game."))


async def carry_out(room: Room, viewer: Viewer, order: Order | None) -> Outcome:
    """None only catches up with the log."""
    outcome = await room.submit(order)
    if room.log.is_void and (order is None or isinstance(outcome, NotStored)):
        raise not_stored() if await _room(room.game.code) else _no_such_game()
    if room.scene.has_revoked(viewer):  # in another process, as this one has just learnt
        raise _unknown_token()
    check_outcome(outcome)
    return outcome


def talker(room: Room, viewer: Viewer, address: str) -> str:
    """Whose pace this is: a seat has one, however many phones it has."""
    return f"{room.game.code}/{address if viewer == AUDIENCE else viewer}"


def command_order(room: Room, sender: Viewer, fields: object) -> Order:
    if sender == AUDIENCE:
        check_outcome(Refusal.WRONG_ROLE)
    limit = limits.HOST_COMMANDS if sender == HOST else limits.COMMANDS
    check_rate(limit.take(f"{room.game.code}/{sender}"))
    if room.game.opener and room.game.host_id is None:
        check_rate(limits.VISITORS_COMMANDS.take(room.game.opener))
    envelope, commands = shaped(fields, Envelope), room.scene.rules.commands
    if envelope.type not in commands:
        raise invalid("type", use_one_of(commands))
    return Order(sender, shaped(fields, commands[envelope.type]), str(envelope.id))


def join_order(fields: object, address: str) -> Order:
    check_rate(limits.JOINS.take(address))
    newcomer = shaped(fields, Newcomer)
    name = " ".join(newcomer.name.split())
    if not is_visible(name):
        raise invalid("name", _("Type a name."))
    if len(name) > LONGEST_NAME:
        raise invalid("name", _("Use at most %(count)s characters.") % {"count": LONGEST_NAME})
    receipt = hashlib.sha256(f"{newcomer.key}/{name}".encode()).hexdigest() if newcomer.key else ""
    return Order(AUDIENCE, Join(name), receipt)
