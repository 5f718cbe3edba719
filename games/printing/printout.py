"""A part of the box other than the cards, as a job for the print engine."""

from dataclasses import dataclass
from pathlib import Path

from decks.models import Deck
from decks.printing import engine
from decks.printing.dress import dress
from decks.printing.sheets import PAPER_SIZES
from games.printing.orders import Order

HERE = Path(__file__).parent


@dataclass(frozen=True)
class Printout:
    """A part of the box, ready for the engine."""

    template: Path
    job: dict[str, object]
    sheets: int

    def typeset(self) -> bytes:
        return engine.typeset(self.template, [self.job])


def printout(template: str, deck: Deck, order: Order, sheets: int, **job: object) -> Printout:
    common = {"look": dress(deck, order.design.theme), "page": PAPER_SIZES[order.sheets.paper]}
    return Printout(HERE / template, common | job, sheets)
