"""Random questions or cards, at a cost that does not grow with the bank."""

from decks.drawing.sessions import UnknownSession, draw, open_session, reset_session

__all__ = ["UnknownSession", "draw", "open_session", "reset_session"]
