"""Putting a deck's questions onto cards."""

from decks.dealing.dealer import deal
from decks.dealing.hands import WEIGHTS

__all__ = ["WEIGHTS", "deal"]
