"""How the cards look."""

from dataclasses import dataclass
from enum import StrEnum, auto

Extent = tuple[float, float]  # width and height, in millimetres


class Style(StrEnum):
    SIX = auto()  # the dealt cards
    ONE = auto()  # a card for each question


class Theme(StrEnum):
    CLASSIC = auto()
    BOLD = auto()
    INK_SAVING = "ink-saving"


class Size(StrEnum):
    STANDARD = auto()
    BRIDGE = auto()
    LARGE = auto()


CARD_SIZES = {Size.STANDARD: (88.0, 63.0), Size.BRIDGE: (89.0, 57.0), Size.LARGE: (176.0, 126.0)}


@dataclass(frozen=True)
class Design:
    style: Style = Style.SIX
    theme: Theme = Theme.CLASSIC
    size: Size = Size.STANDARD
    # Of a one-question card. A question that needs its options always has them.
    options: bool = True
    notes: bool = True

    @property
    def card(self) -> Extent:
        return CARD_SIZES[self.size]

    @property
    def zoom(self) -> int:
        """Large print is the standard card, with everything on it twice as large."""
        return 2 if self.size is Size.LARGE else 1
