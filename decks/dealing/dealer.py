"""Dealing a deck's questions onto cards."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from decks.dealing.clashes import Clashes, Hand
from decks.dealing.hands import Piles, even_hands, fill_gap, piles_of, untangle
from decks.dealing.places import sound_hands
from decks.locks import one_at_a_time, serial_transaction
from decks.models import Card, Deck, Membership, Slot
from decks.refusal import Refusal
from decks.terms import Category, Status


@dataclass(frozen=True)
class Dealt:
    cards: int  # in the deck now
    notes: list[str]

    @property
    def summary(self) -> str:
        sentence = ngettext(
            "The deck has %(count)s card.", "The deck has %(count)s cards.", self.cards
        )
        return sentence % {"count": self.cards}


def deal(
    deck: Deck, *, cards: int | None = None, seed: int | None = None, afresh: bool = False
) -> Dealt:
    """Deal `cards` cards in all, or as many as possible. Printed cards stay, unless `afresh`."""
    dice = Random(seed)
    with one_at_a_time("cards"):
        printable = list(deck.questions.printable().order_by("pk"))
        held = Counter(question.category for question in printable)
        possible = min(held[category] for category in Category)
        if not possible:
            raise Refusal(_shortage(deck, held, 1))
        printed = {} if afresh else sound_hands(deck, deck.cards.exclude(printed_at=None))
        piles, clashes = piles_of(printable, printed.values(), dice), Clashes(deck)
        mended, withdrawn = _mend(printed, piles, clashes)
        count = max(0, min(possible, cards or possible) - len(printed))
        hands = even_hands(piles, min(count, *map(len, piles.values())), dice)
        untangle(hands, piles, clashes, dice)
        new = _store(deck, printed, mended, hands)
    total = len(printed) + len(new)
    tangled = [number for number, hand in new.items() if clashes.within(hand)]
    notes = _notes(len(printed), mended, withdrawn, tangled)
    if cards is None or total < cards:
        notes.append(_shortage(deck, held, cards or total + 1))
    return Dealt(total, notes)


def _mend(printed: dict[int, Hand], piles: Piles, clashes: Clashes) -> tuple[list[int], list[int]]:
    """Fill the gaps on printed cards. A card that cannot be filled returns to the piles."""
    mended, withdrawn = [], []
    for number, hand in sorted(printed.items(), key=lambda card: len(card[1])):
        gaps = [category for category in Category if category not in hand]
        if gaps and all(piles[category] for category in gaps):
            for category in gaps:
                fill_gap(hand, piles[category], clashes)
            mended.append(number)
        elif gaps:
            for question in printed.pop(number).values():
                piles[question.category].append(question)
            withdrawn.append(number)
    return mended, withdrawn


@serial_transaction()
def _store(
    deck: Deck, printed: dict[int, Hand], mended: list[int], new: list[Hand]
) -> dict[int, Hand]:
    """A question that was deleted during the deal leaves a gap, as it would have after it."""
    if not Deck.objects.filter(pk=deck.pk).exists():
        raise Refusal(_("That deck has been deleted."))
    there = set(Membership.objects.filter(deck=deck).values_list("question", flat=True))
    deck.cards.exclude(number__in=printed).delete()
    Slot.objects.filter(card__deck=deck, card__number__in=mended).delete()
    free = (n for n in range(1, len(printed) + len(new) + 1) if n not in printed)
    numbered = dict(zip(free, new, strict=False))
    Card.objects.bulk_create(Card(deck=deck, number=number) for number in numbered)
    cards = dict(deck.cards.values_list("number", "pk"))
    Slot.objects.bulk_create(
        Slot(card_id=cards[number], category=category, question=question)
        for number, hand in (numbered | {number: printed[number] for number in mended}).items()
        for category, question in hand.items()
        if question.pk in there
    )
    return numbered


def _shortage(deck: Deck, held: Counter[str], cards: int) -> str:
    scarce = [category for category in Category if held[category] < cards]
    short = [
        _("%(colour)s needs %(count)s more") % {"colour": deck.label(c), "count": cards - held[c]}
        for c in scarce
    ]
    sentence = ngettext(
        "Published questions run short for %(cards)s card: %(short)s.",
        "Published questions run short for %(cards)s cards: %(short)s.",
        cards,
    )
    shortage = sentence % {"cards": cards, "short": "; ".join(short)}
    if deck.questions.filter(status=Status.DRAFT, category__in=scarce).exists():
        return f"{shortage} " + _("The deck has drafts to publish: see its page in the admin.")
    return shortage


def _notes(kept: int, mended: list[int], withdrawn: list[int], tangled: list[int]) -> list[str]:
    notes = []
    if kept:
        sentence = ngettext(
            "%(count)s printed card was kept; only a deal afresh breaks it up.",
            "%(count)s printed cards were kept; only a deal afresh breaks them up.",
            kept,
        )
        notes.append(sentence % {"count": kept})
    for sentence, numbers in [
        (_("These cards got a replacement question; print them again: %(numbers)s."), mended),
        (
            _("These cards lost a question that nothing can replace, and are gone: %(numbers)s."),
            withdrawn,
        ),
        (_("On these cards one question still gives another away: %(numbers)s."), tangled),
    ]:
        if numbers:
            notes.append(sentence % {"numbers": ", ".join(map(str, sorted(numbers)))})
    return notes
