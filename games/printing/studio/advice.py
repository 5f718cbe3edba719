"""What each finished file is, and how to print it."""

from django.utils.translation import gettext as _

from decks.printing import Flip, Layout, shops
from decks.printing.shops import Shop
from games.printing.orders import PART_NAMES, Order, Part


def title_of(name: str) -> str:
    sides = [("fronts", _("The cards’ fronts")), ("backs", _("The cards’ backs"))]
    return str(dict[str, object]([*sides, *shops.NAMES.items(), *PART_NAMES.items()])[name])


def advice_on(name: str, order: Order) -> str:
    match name:
        case Part.CARDS:
            return _on_cards(order)
        case "fronts":
            return _("Print these first, on card, and keep the sheets in their order.")
        case "backs" if order.sheets.flip is Flip.LONG:
            return _("Turn the sheets over on their long edge, and print these on them.")
        case "backs":
            return _("Turn the sheets over on their short edge, and print these on them.")
        case Part.RULES if order.sheets.is_two_sided:
            return _on_both_sides(order)
        case Part.WEDGE_BOARD | Part.LUDO_BOARD if order.poster:
            return _("One large page, for a copy shop.")
        case Shop.TTS:
            return _("The settings for a custom deck are in README.txt.")
        case Shop.MPC | Shop.TGC:
            return _("Upload the fronts and the backs in the order of their names.")
        case _:
            return _("Print on one side, on card.")


def _on_cards(order: Order) -> str:
    if order.sheets.layout is Layout.FOLD:
        return _("Print on one side. Fold at the dashed marks, glue, and cut.")
    if order.sheets.layout is Layout.SINGLE:
        return _("Each front is followed by its back.")
    return _on_both_sides(order)


def _on_both_sides(order: Order) -> str:
    if order.sheets.flip is Flip.LONG:
        return _("Print on both sides, flipped on the long edge.")
    return _("Print on both sides, flipped on the short edge.")
