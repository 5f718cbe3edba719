"""How much paper an order takes."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from decks.models import Deck
from decks.printing import Layout, shops
from decks.printing.runs import chosen_numbers, credits_cards
from games.printing.boards import SIDES
from games.printing.making import MAKERS, printout_of
from games.printing.orders import PART_NAMES, Order, Part


@dataclass(frozen=True)
class Amount:
    what: str
    takes: str
    sheets: int = 0  # of the chosen paper


def estimate(deck: Deck, order: Order) -> list[Amount]:
    amounts = [_of_the_cards(order, count)] if (count := card_count(deck, order)) else []
    return amounts + [_of_a_part(deck, order, part) for part in MAKERS if part in order.parts]


def card_count(deck: Deck, order: Order) -> int:
    style = order.design.style
    numbers = chosen_numbers(deck, style, order.choice) if Part.CARDS in order.parts else []
    return len(numbers) + (len(credits_cards(deck, style)) if order.has_credits else 0)


def _of_the_cards(order: Order, count: int) -> Amount:
    cards = ngettext("%(count)s card", "%(count)s cards", count) % {"count": count}
    sheets = order.card_sheets
    if order.shop:
        return Amount(cards, pictures(shops.picture_count(order.shop, count)))
    if sheets.layout is Layout.SINGLE:
        return Amount(cards, pages(2 * count))
    return _on_sheets(cards, sheets.count(count))


def _of_a_part(deck: Deck, order: Order, part: Part) -> Amount:
    name = str(PART_NAMES[part])
    if order.poster and part in SIDES:
        return Amount(name, _("a poster of %(side)s × %(side)s cm") % {"side": SIDES[part] // 10})
    return _on_sheets(name, printout_of(part, deck, order).sheets)


def _on_sheets(what: str, count: int) -> Amount:
    takes = ngettext("%(count)s sheet", "%(count)s sheets", count) % {"count": count}
    return Amount(what, takes, count)


def pages(count: int) -> str:
    return ngettext("%(count)s page", "%(count)s pages", count) % {"count": count}


def pictures(count: int) -> str:
    return ngettext("%(count)s picture", "%(count)s pictures", count) % {"count": count}
