"""Do two questions ask for the same fact? Pure: no Django."""

from decks.likeness.gist import Gist, gist
from decks.likeness.index import Index
from decks.likeness.twins import Likeness, clash, resemblance, same_answer, spelt_alike, twins_among

__all__ = [
    "Gist",
    "Index",
    "Likeness",
    "clash",
    "gist",
    "resemblance",
    "same_answer",
    "spelt_alike",
    "twins_among",
]
