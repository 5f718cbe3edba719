"""Random questions or cards, at a cost that does not grow with the bank."""

from decks.drawing.sessions import UnknownSession, draw, open_session, reset_session
from decks.drawing.sieve import Sieve

__all__ = ["Sieve", "UnknownSession", "draw", "open_session", "reset_session"]
