"""What the page needs to draw the board."""

from typing import Any

from decks.look import LOOKS
from games.rules.ludo import board


def artwork() -> dict[str, Any]:
    corners = {
        start: {
            "path": board.path(start),
            "yard": board.YARDS[start],
            "colour": colour,
            "shape": LOOKS[colour].shape,
            "ink": LOOKS[colour].ink,
        }
        for start, colour in board.COLOURS.items()
    }
    return {"size": board.SIZE, "track": board.TRACK, "corners": corners}
