from dataclasses import dataclass

from decks import models
from decks.terms import Category
from games.box import copy
from games.rules.game import Question


@dataclass(frozen=True)
class DeckBox:
    """Draws from a deck as it is at that moment."""

    deck_id: int | None

    def draw(self, category: Category, count: int) -> list[Question]:
        if self.deck_id is None:
            return []
        pile = models.Question.objects.playable().filter(decks=self.deck_id, category=category)
        return [copy(question) for question in pile.order_by("needs_choices", "?")[:count]]
