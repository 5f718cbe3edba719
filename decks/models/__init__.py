from decks.models.batch import Batch
from decks.models.card import Card, Slot
from decks.models.deck import Deck, LoadedStarter
from decks.models.question import Question, QuestionSet

__all__ = ["Batch", "Card", "Deck", "LoadedStarter", "Question", "QuestionSet", "Slot"]
