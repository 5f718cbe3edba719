from decks.printing.cards import Flaw, Unprintable, print_deck
from decks.printing.sheets import Flip, Layout, Paper, Sheets

__all__ = ["Flaw", "Flip", "Layout", "Paper", "Sheets", "Unprintable", "print_deck"]
