from games.models import nights, plays, reader
from games.models.game import Event, Game, is_code, new_code, new_secret

__all__ = ["Event", "Game", "is_code", "new_code", "new_secret", "nights", "plays", "reader"]
