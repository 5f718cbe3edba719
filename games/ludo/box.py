from collections.abc import Collection
from dataclasses import dataclass

from decks import models
from games.box import copy
from games.live.log import DICE
from games.rules.game import Question


@dataclass(frozen=True)
class DeckBox:
    """Draws from a deck as it is at that moment."""

    deck_id: int | None

    def draw(self, passed_over: Collection[str]) -> Question | None:
        if self.deck_id is None:
            return None
        pile = models.Question.objects.playable().filter(decks=self.deck_id)
        pile = pile.exclude(uid__in=passed_over).order_by()
        place = DICE.randrange(pile.count() or 1)
        return next(map(copy, pile[place : place + 1]), None)
