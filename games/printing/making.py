"""An order, made into files. The studio and the command both come here."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from tempfile import TemporaryFile
from typing import IO

from decks import jobs
from decks.chunking import Progress, stage, unwatched
from decks.models import Deck
from decks.printing import Flaw, Layout, pdf, press, shops
from decks.printing.dress import speaking
from decks.printing.preflight import preflight
from decks.printing.runs import Run, mark_as_printed, undisturbed
from decks.printing.shops import Shop
from games.printing.boards import ludo_board, wedge_board
from games.printing.calibration import calibration_sheet
from games.printing.leaflet import leaflet
from games.printing.orders import Order, Part
from games.printing.pieces import pieces
from games.printing.printout import Printout
from games.printing.tuck_box import tuck_box

MAKERS: dict[Part, Callable[[Deck, Order], Printout]] = {
    Part.BOX: tuck_box,
    Part.WEDGE_BOARD: wedge_board,
    Part.LUDO_BOARD: ludo_board,
    Part.PIECES: pieces,
    Part.RULES: leaflet,
    Part.TEST_SHEET: calibration_sheet,
}


@dataclass(frozen=True)
class File:
    name: str  # a part, or "fronts", "backs" or a shop
    content: Iterable[bytes]
    counts: dict[str, int]  # of cards, and of pages or pictures
    suffix: str = ".pdf"


def make(
    deck: Deck,
    order: Order,
    deliver: Callable[[list[File], list[Flaw]], object],
    progress: Progress = unwatched,
) -> None:
    """Hand over all the files with their warnings, or none. Then mark the cards as printed."""
    with undisturbed(), TemporaryFile() as spool:
        if order.choice.changed and (began := jobs.first_began()):
            # The try that was cut off may have marked cards, whose files nobody has got.
            deck.cards.filter(printed_at__gte=began).update(printed_as="")
        run = order.run(deck)
        warnings = press.passed(run, order.card_sheets)
        printouts = {part: printout_of(part, deck, order) for part in MAKERS if part in order.parts}
        files = _card_files(run, order, spool, stage(progress, 0, 95)) if run else []
        files += [_pdf(part, printout.typeset()) for part, printout in printouts.items()]
        deliver(files, warnings)
        if order.shop is not Shop.TTS:
            mark_as_printed(run)


def check(deck: Deck, order: Order, progress: Progress = unwatched) -> list[Flaw]:
    return preflight(order.run(deck), order.card_sheets, progress)


def printout_of(part: Part, deck: Deck, order: Order) -> Printout:
    if part is Part.TEST_SHEET:  # it is for the maker, and not for the table
        return MAKERS[part](deck, order)
    with speaking(deck):
        return MAKERS[part](deck, order)


def _card_files(run: Run, order: Order, spool: IO[bytes], progress: Progress) -> list[File]:
    if order.shop:
        shops.pack(run, order.shop, spool, progress)
        spool.seek(0)
        counts = {"cards": len(run), "pictures": shops.picture_count(order.shop, len(run))}
        return [File(order.shop, iter(partial(spool.read, 2**20), b""), counts, ".zip")]
    cards = press.typeset(run, order.card_sheets, progress)
    if order.sheets.layout is not Layout.TWO_FILES:
        return [_pdf(Part.CARDS, cards, cards=len(run))]
    fronts, backs = pdf.fronts_and_backs(cards, order.sheets.reverse_backs)
    return [_pdf("fronts", fronts, cards=len(run)), _pdf("backs", backs, cards=len(run))]


def _pdf(name: str, content: bytes, **counts: int) -> File:
    return File(name, [content], counts | {"pages": pdf.page_count(content)})
