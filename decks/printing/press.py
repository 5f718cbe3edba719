"""A deck's cards as a PDF."""

from collections.abc import Callable

from decks.chunking import Progress, unwatched
from decks.models import Deck
from decks.printing import cards, engine
from decks.printing.choice import Choice
from decks.printing.design import Design
from decks.printing.preflight import Flaw, Unprintable, flaws_of, preflight, worded
from decks.printing.runs import Run, mark_as_printed, run_of, undisturbed
from decks.printing.sheets import Sheets


def print_deck(deck: Deck, sheets: Sheets, deliver: Callable[[bytes], object]) -> int:
    """Hand the PDF to `deliver`, then mark the cards as printed. Returns their number."""
    with undisturbed():
        run = run_of(deck, Design(), Choice())
        passed(run, sheets)
        deliver(typeset(run, sheets))
        mark_as_printed(run)
    return len(run)


def passed(run: Run, sheets: Sheets) -> list[Flaw]:
    """Its warnings. Where it cannot be printed, all the causes are told at once."""
    flaws = flaws_of(run)
    if any(flaw.stops for flaw in flaws):
        raise Unprintable(preflight(run, sheets))
    return flaws


def typeset(run: Run, sheets: Sheets, progress: Progress = unwatched) -> bytes:
    try:
        return engine.typeset(cards.TEMPLATE, cards.jobs(run, sheets), progress)
    except engine.Misfits as misfits:
        raise Unprintable(worded(run, misfits.found)) from None
