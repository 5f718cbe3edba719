"""A deck's cards on paper. `press.py` is the way in."""

from decks.printing.choice import Choice
from decks.printing.design import Design, Size, Style, Theme
from decks.printing.preflight import Flaw, Unprintable
from decks.printing.press import print_deck
from decks.printing.sheets import Flip, Layout, Paper, Sheets

__all__ = [
    "Choice",
    "Design",
    "Flaw",
    "Flip",
    "Layout",
    "Paper",
    "Sheets",
    "Size",
    "Style",
    "Theme",
    "Unprintable",
    "print_deck",
]
