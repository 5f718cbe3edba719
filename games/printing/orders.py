"""What a maker asks of the studio or of `print_deck`."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from django.utils.translation import gettext_lazy as _

from decks.models import Deck, Printer
from decks.printing import Choice, Design, Flip, Layout, Sheets
from decks.printing.runs import Run, run_of
from decks.printing.shops import Shop, sheets_for

USUAL_THICKNESS, LEAST_THICKNESS, MOST_THICKNESS = 0.3, 0.1, 1.5


class Part(StrEnum):
    CARDS = auto()
    CREDITS = auto()
    BOX = auto()
    WEDGE_BOARD = "wedge-board"
    LUDO_BOARD = "ludo-board"
    PIECES = auto()
    RULES = auto()
    TEST_SHEET = "test-sheet"


WHOLE_GAME = tuple(part for part in Part if part is not Part.TEST_SHEET)
PART_NAMES = {
    Part.CARDS: _("Cards"),
    Part.CREDITS: _("Credits card"),
    Part.BOX: _("Tuck box"),
    Part.WEDGE_BOARD: _("Wedge board"),
    Part.LUDO_BOARD: _("Kızma Birader board"),
    Part.PIECES: _("Pieces and wedges"),
    Part.RULES: _("Rules leaflet"),
    Part.TEST_SHEET: _("Test sheet"),
}


@dataclass(frozen=True)
class Order:
    parts: tuple[Part, ...] = (Part.CARDS,)
    design: Design = field(default_factory=Design)
    choice: Choice = field(default_factory=Choice)
    sheets: Sheets = field(default_factory=Sheets)
    shop: Shop | None = None  # gets the cards as pictures; the other parts stay PDFs
    poster: bool = False  # a board on one page, or else tiled over sheets
    thickness: float = USUAL_THICKNESS  # of the card stock, in millimetres

    def on(self, printer: Printer | None) -> "Order":
        if printer is None:
            return self
        known = replace(self.sheets, flip=Flip(printer.flip), offset=(printer.right, printer.down))
        return replace(self, sheets=known)

    def run(self, deck: Deck) -> Run:
        choice = self.choice if Part.CARDS in self.parts else None
        return run_of(deck, self.design, choice, credits=self.has_credits)

    @property
    def card_sheets(self) -> Sheets:
        if self.shop:
            return sheets_for(self.shop, self.design.size)
        return replace(self.sheets, card=self.design.card)

    @property
    def has_credits(self) -> bool:
        return Part.CREDITS in self.parts

    @property
    def card_thickness(self) -> float:
        is_folded = self.sheets.layout is Layout.FOLD and not self.shop
        return 2 * self.thickness if is_folded else self.thickness
