from dataclasses import replace
from typing import cast

from django.db import transaction
from django.utils.translation import gettext as _

from decks.models import Deck
from games.hosting import NotOpened, Wanted, open_game
from games.live.log import Log, Order
from games.live.orders import scene_of
from games.models import Game
from games.rules.game import SERVER
from games.rules.wedge.commands import Inherit
from games.rules.wedge.house_rules import HouseRules
from games.rules.wedge.lobby import legacy
from games.rules.wedge.state import WedgeGame
from games.table.opening import agreed_table
from games.wedge.box import holdings
from games.wedge.forms import HouseRulesForm
from games.wedge.wording import lack


def open_wanted(wanted: Wanted) -> Game:
    rules, deck = agreed_table(wanted, HouseRules, HouseRulesForm), whole(wanted.deck)
    if wanted.follows is None:
        return open_game("wedge", rules, deck, wanted.by)
    before = state_of(wanted.follows)
    with transaction.atomic():
        rules = replace(before.rules, seats=rules.seats, bots=rules.bots)
        game = open_game("wedge", rules, deck, wanted.by)
        Log(game).commit([Order(SERVER, Inherit(legacy(before)))])
    return game


def whole(deck: Deck | None) -> Deck:
    if deck is None:
        raise NotOpened(_("The wedge game needs a deck."), "deck")
    if colours := [colour for colour, count in holdings(deck.pk).items() if not count]:
        raise NotOpened(lack(deck, colours), "deck")
    return deck


def state_of(game: Game) -> WedgeGame:
    return cast(WedgeGame, scene_of(game).state)
