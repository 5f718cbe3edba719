"""What moves on the boards: wedges and their trays, standing pieces, and a die."""

from django.utils.translation import gettext as _

from decks.models import Deck
from games.printing.boards import COLOURS
from games.printing.orders import Order
from games.printing.printout import Printout, printout
from games.rules.ludo import board as ludo


def pieces(deck: Deck, order: Order) -> Printout:
    words = {
        "trays": [_("Trays"), _("One for each player. Cut around the outside only.")],
        "wedges": [_("Wedges"), _("Cut each hexagon into its six wedges.")],
        "pieces": [
            _("Pieces and a die"),
            _("Cut along the solid lines, fold along the dashed ones, and glue the white tabs."),
        ],
        "ludo": ["Kızma Birader", _("Four pieces for each player.")],
    }
    colours = [COLOURS[colour] for colour in ludo.COLOURS.values()]
    return printout("pieces.typ", deck, order, 2, words=words, ludo_colours=colours)
