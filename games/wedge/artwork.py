"""The board's graph and geometry, as the page's SVG and its script need them."""

from collections.abc import Mapping
from dataclasses import dataclass
from textwrap import wrap
from typing import Any

from decks.labels import colour_name
from decks.look import LOOKS
from decks.terms import Category
from games.rules.wedge import geometry
from games.rules.wedge.board import SPACES, SPOKES, WEDGE_SPACES, Space
from games.rules.wedge.geometry import TILES, WINDOWS, Point, Window

SHAPE_BOX = 24
# A colour's name is set on lines of this many letters, in a window that is this wide.
LINE_LETTERS, NAME_WIDTH = 13, 196
LARGEST_TYPE, LETTER_WIDTH = 34, 0.5


@dataclass(frozen=True)
class Name:
    lines: list[tuple[str, str]]  # each with its baseline
    size: str


def artwork(own_labels: Mapping[str, str]) -> dict[str, Any]:
    """Numbers are text already: a template would write them with Turkish decimal commas."""
    names = {colour: colour_name(colour, own_labels) for colour in Category}
    return {
        "radius": geometry.RADIUS,
        "rounding": geometry.ROUNDING,
        "shapes": {colour: look.shape for colour, look in LOOKS.items()},
        "tiles": [_tile(space) for space in SPACES],
        "windows": [_window(window, names[window.category]) for window in WINDOWS],
        "facts": {"names": names, "spaces": [_facts(space) for space in SPACES]},
    }


def _tile(space: Space) -> dict[str, Any]:
    tile = TILES[space.id]
    return {
        "space": space,
        "outline": _points(tile.outline),
        "place": f"translate({_points((tile.centre,))}) scale({tile.mark / SHAPE_BOX:.3f})",
    }


def _window(window: Window, name: str) -> dict[str, Any]:
    return {
        "category": window.category,
        "outline": _points(window.outline),
        "place": f"translate({_points((window.centre,))})",
        "name": _set(name),
    }


def _set(name: str) -> Name:
    lines = wrap(name, LINE_LETTERS)
    size = min(LARGEST_TYPE, NAME_WIDTH / (LETTER_WIDTH * max(map(len, lines), default=1)))
    size *= min(1, 2.4 / max(1, len(lines)))
    return Name(
        [(line, f"{size * (row + 1):.1f}") for row, line in enumerate(lines)], f"{size:.1f}"
    )


def _facts(space: Space) -> dict[str, Any]:
    """Where it lies, also in words: so many steps along a spoke, or from a wedge space."""
    facts = {"centre": TILES[space.id].centre, "kind": space.kind, "category": space.category}
    for colour, spoke in zip(WEDGE_SPACES, SPOKES, strict=True):
        if space.id in spoke:
            return facts | {"spoke": colour, "steps": spoke.index(space.id) + 1}
    passed = [(colour, space.id - at) for colour, at in WEDGE_SPACES.items() if at <= space.id]
    return facts | dict(zip(("after", "steps"), passed[-1], strict=True)) if passed else facts


def _points(points: tuple[Point, ...]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in points)
