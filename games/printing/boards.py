"""The two boards, drawn from the games' own graphs: as a poster, or tiled over sheets."""

from dataclasses import dataclass
from itertools import product
from math import ceil

from django.utils.translation import gettext as _

from decks.models import Deck
from decks.terms import Category
from games.printing.orders import Order, Part
from games.printing.printout import Printout, printout
from games.rules.ludo import board as ludo
from games.rules.wedge import board as wedge
from games.rules.wedge import geometry

SIDES = {Part.WEDGE_BOARD: 480, Part.LUDO_BOARD: 360}
# With its flaps and marks, a tile of this size fits on A4 and on Letter.
TILE_WIDTH, TILE_HEIGHT = 180, 240
COLOURS = {category: index for index, category in enumerate(Category)}


@dataclass(frozen=True)
class Tile:
    row: int
    column: int
    width: float
    height: float
    label: str


def wedge_board(deck: Deck, order: Order) -> Printout:
    spaces = [
        {
            "kind": space.kind,
            "colour": space.category and COLOURS[space.category],
            "tile": geometry.TILES[space.id],
        }
        for space in wedge.SPACES
    ]
    drawing = {
        "radius": geometry.RADIUS,
        "rounding": geometry.ROUNDING,
        "spaces": spaces,
        "windows": [vars(w) | {"colour": COLOURS[w.category]} for w in geometry.WINDOWS],
        "words": {
            "roll": _("Roll again"),
            "wedge": _("Win a wedge"),
            "hub": _("Start and finish"),
        },
    }
    return _board("wedge.typ", deck, order, SIDES[Part.WEDGE_BOARD], drawing)


def ludo_board(deck: Deck, order: Order) -> Printout:
    corners = [
        {"colour": COLOURS[colour], "path": ludo.path(start), "yard": ludo.YARDS[start]}
        for start, colour in ludo.COLOURS.items()
    ]
    drawing = {"cells": ludo.SIZE, "track": ludo.TRACK, "corners": corners}
    return _board("ludo.typ", deck, order, SIDES[Part.LUDO_BOARD], drawing)


def _board(
    template: str, deck: Deck, order: Order, side: int, drawing: dict[str, object]
) -> Printout:
    tiles = [] if order.poster else _tiles(side)
    return printout(template, deck, order, len(tiles) or 1, side=side, tiles=tiles, **drawing)


def _tiles(side: int) -> list[Tile]:
    rows, columns = ceil(side / TILE_HEIGHT), ceil(side / TILE_WIDTH)
    sentence = _(
        "Row %(row)s, column %(column)s. Cut at the marks. Where the picture runs on past a dashed "
        "mark, leave it as a flap, and glue the next sheet onto it."
    )
    return [
        Tile(
            row,
            column,
            side / columns,
            side / rows,
            sentence % {"row": row + 1, "column": column + 1},
        )
        for row, column in product(range(rows), range(columns))
    ]
