"""The preview: real pages from the engine, as pictures."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from decks.models import Deck
from decks.printing import Flip, Layout, Sheets, cards, engine, pdf
from decks.printing.runs import Run, chosen_numbers, credits_cards, hands_of
from games.printing.making import MAKERS, printout_of
from games.printing.orders import PART_NAMES, Order, Part

SHEET = "sheet"
VIEWS = {
    Part.CARDS: pgettext_lazy("preview", "Card"),
    SHEET: pgettext_lazy("preview", "Sheet"),
    Part.CREDITS: pgettext_lazy("preview", "Credits"),
    Part.BOX: pgettext_lazy("preview", "Box"),
    Part.WEDGE_BOARD: PART_NAMES[Part.WEDGE_BOARD],
    Part.LUDO_BOARD: "Kızma Birader",
    Part.PIECES: pgettext_lazy("preview", "Pieces"),
    Part.RULES: pgettext_lazy("preview", "Rules"),
}
PIXELS = 1100


@dataclass(frozen=True)
class Proof:
    pages: list[tuple[str, str]]  # each one's caption, and its picture as an address
    place: int = 1  # among the chosen cards or their sheets
    places: int = 1


def proof_of(deck: Deck, order: Order, view: str, place: int) -> Proof:
    if view in MAKERS:
        return _of_a_part(deck, order, Part(view))
    faces = Sheets(layout=Layout.SINGLE, card=order.card_sheets.card)
    if view == Part.CREDITS:
        return _of_the_credits(deck, order, faces, place)
    return _of_cards(deck, order, order.card_sheets if view == SHEET else faces, place)


def _of_cards(deck: Deck, order: Order, sheets: Sheets, place: int) -> Proof:
    numbers, step = chosen_numbers(deck, order.design.style, order.choice), sheets.cards_a_sheet
    place, places = _within(place, sheets.count(len(numbers)))
    hands = hands_of(deck, order.design.style, numbers[(place - 1) * step :][:step])
    return Proof(_sides(Run(deck, order.design, hands), sheets), place, places)


def _of_the_credits(deck: Deck, order: Order, sheets: Sheets, place: int) -> Proof:
    credits = credits_cards(deck, order.design.style)
    place, places = _within(place, len(credits))
    return Proof(_sides(Run(deck, order.design, {}, [credits[place - 1]]), sheets), place, places)


def _of_a_part(deck: Deck, order: Order, part: Part) -> Proof:
    upright = replace(order, poster=True, sheets=replace(order.sheets, flip=Flip.SHORT))
    printout = printout_of(part, deck, upright)
    pictures = pdf.inlined(printout.typeset(), PIXELS, pages=2)
    return Proof([(str(PART_NAMES[part]), picture) for picture in pictures])


def _sides(run: Run, sheets: Sheets) -> list[tuple[str, str]]:
    (job,) = cards.jobs(run, sheets)
    pictures = pdf.inlined(engine.proof(cards.TEMPLATE, job), PIXELS, pages=2)
    sides = [pgettext("of a card", "Front"), pgettext("of a card", "Back")]
    captions = [_("Front and back")] if sheets.layout is Layout.FOLD else sides
    return list(zip(captions, pictures, strict=True))


def _within(place: int, places: int) -> tuple[int, int]:
    return max(1, min(place, places)), places
