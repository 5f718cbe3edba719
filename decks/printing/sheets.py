"""Where each face of each card lies on the paper. All lengths are millimetres."""

from dataclasses import dataclass
from enum import StrEnum, auto

CARD_WIDTH, CARD_HEIGHT = 88.0, 63.0
COLUMNS, ROWS = 2, 4


class Paper(StrEnum):
    A4 = auto()
    LETTER = auto()


class Layout(StrEnum):
    DUPLEX = auto()
    FOLD = auto()
    SINGLE = auto()


class Flip(StrEnum):
    LONG = auto()
    SHORT = auto()


PAPER_SIZES = {Paper.A4: (210.0, 297.0), Paper.LETTER: (215.9, 279.4)}


@dataclass(frozen=True)
class Face:
    card: int  # an index into the cards that are printed
    back: bool
    x: float
    y: float
    turned: bool = False


@dataclass(frozen=True)
class Page:
    faces: list[Face]
    cuts_x: list[float]
    cuts_y: list[float]
    fold_x: float | None = None


@dataclass(frozen=True)
class Sheets:
    paper: Paper = Paper.A4
    layout: Layout = Layout.DUPLEX
    flip: Flip = Flip.LONG

    @property
    def size(self) -> tuple[float, float]:
        return (
            (CARD_WIDTH, CARD_HEIGHT) if self.layout is Layout.SINGLE else PAPER_SIZES[self.paper]
        )

    def pages(self, cards: int) -> list[Page]:
        match self.layout:
            case Layout.DUPLEX:
                return [p for sheet in _batches(cards, COLUMNS * ROWS) for p in self._duplex(sheet)]
            case Layout.FOLD:
                return [self._folded(sheet) for sheet in _batches(cards, ROWS)]
            case Layout.SINGLE:
                sides = (False, True)
                return [Page([Face(c, back, 0, 0)], [], []) for c in range(cards) for back in sides]

    def _duplex(self, cards: range) -> list[Page]:
        xs, ys = self._lines()
        fronts, backs = [], []
        for place, card in enumerate(cards):
            row, column = divmod(place, COLUMNS)
            fronts.append(Face(card, False, xs[column], ys[row]))
            if self.flip is Flip.LONG:
                backs.append(Face(card, True, xs[COLUMNS - 1 - column], ys[row]))
            else:
                backs.append(Face(card, True, xs[column], ys[ROWS - 1 - row], turned=True))
        # Only the front has cut marks: a printer never lays the two sides exactly on each other.
        return [Page(fronts, xs, ys), Page(backs, [], [])]

    def _folded(self, cards: range) -> Page:
        (left, middle, right), ys = self._lines()
        faces = [
            Face(card, back, middle if back else left, ys[row])
            for row, card in enumerate(cards)
            for back in (False, True)
        ]
        return Page(faces, [left, right], ys, fold_x=middle)

    def _lines(self) -> tuple[list[float], list[float]]:
        """The cutting grid, centred so that it is the same from behind."""
        width, height = self.size
        left, top = (width - COLUMNS * CARD_WIDTH) / 2, (height - ROWS * CARD_HEIGHT) / 2
        return (
            [left + column * CARD_WIDTH for column in range(COLUMNS + 1)],
            [top + row * CARD_HEIGHT for row in range(ROWS + 1)],
        )


def _batches(cards: int, size: int) -> list[range]:
    return [range(first, min(first + size, cards)) for first in range(0, cards, size)]
