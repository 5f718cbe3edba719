"""A game's tokens. Each is a seat or the word "host", signed with the game's own secret."""

import hmac

from games.models import Game
from games.rules.game import AUDIENCE, HOST, Viewer, player


def token_for(game: Game, viewer: Viewer) -> str:
    return _signed(game, str(viewer))


def viewer_of(game: Game, token: str | None) -> Viewer | None:
    """None for a token that this game never gave out."""
    if not token:
        return AUDIENCE
    who = token.partition(".")[0]
    if not token.isascii() or not hmac.compare_digest(token, _signed(game, who)):
        return None
    return HOST if who == str(HOST) else player(int(who))


def _signed(game: Game, who: str) -> str:
    return f"{who}.{hmac.digest(game.secret.encode(), who.encode(), 'sha256')[:20].hex()}"
