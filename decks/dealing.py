"""Dealing a deck's questions onto cards."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from random import Random

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from decks.locks import one_at_a_time
from decks.models import Card, Deck, Question, Slot
from decks.printing.faces import awkwardness
from decks.refusal import Refusal
from decks.terms import Category, Difficulty, Status

Hand = dict[str, Question]  # one card's questions, by category
Piles = dict[str, list[Question]]

WEIGHTS: dict[str, int] = {Difficulty.EASY: -1, Difficulty.MEDIUM: 0, Difficulty.HARD: 1}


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
        playable = {question.pk: question for question in deck.questions.playable().order_by("pk")}
        held = Counter(question.category for question in playable.values())
        possible = min(held[category] for category in Category)
        if not possible:
            raise Refusal(_shortage(deck, held, 1))
        printed = {} if afresh else _printed_hands(deck, playable)
        piles = _piles(playable, printed, dice)
        mended, withdrawn = _mend(printed, piles)
        count = max(0, min(possible, cards or possible) - len(printed))
        count = min(count, *map(len, piles.values()))
        _store(deck, printed, mended, _even_hands(piles, count, dice))
    total = len(printed) + count
    notes = _notes_on_printed(len(printed), mended, withdrawn)
    if cards is None or total < cards:
        notes.append(_shortage(deck, held, cards or total + 1))
    return Dealt(total, notes)


def _printed_hands(deck: Deck, playable: dict[int, Question]) -> dict[int, Hand]:
    """By card number, less the questions that have since left the deck or their colour."""
    cards = deck.cards.exclude(printed_at=None)
    hands: dict[int, Hand] = {number: {} for number in cards.values_list("number", flat=True)}
    slots = Slot.objects.filter(card__in=cards).values_list("card__number", "category", "question")
    for number, category, pk in slots:
        if pk in playable and playable[pk].category == category:
            hands[number][category] = playable[pk]
    return hands


def _piles(playable: dict[int, Question], printed: dict[int, Hand], dice: Random) -> Piles:
    """The spare questions of each colour, those that suit a card best on top."""
    taken = {question.pk for hand in printed.values() for question in hand.values()}
    spare = [question for pk, question in playable.items() if pk not in taken]
    dice.shuffle(spare)
    # Easy, medium and hard take turns, so that a small deal has the same mix as a large one.
    seen: Counter[tuple[str, int, str]] = Counter()
    order = {}
    for question in spare:
        group = (question.category, awkwardness(question), question.difficulty)
        seen[group] += 1
        order[question.pk] = (group[1], seen[group])
    spare.sort(key=lambda question: order[question.pk])
    return {category: [q for q in spare if q.category == category] for category in Category}


def _mend(printed: dict[int, Hand], piles: Piles) -> tuple[list[int], list[int]]:
    """Fill the gaps on printed cards. A card that cannot be filled returns to the piles."""
    mended, withdrawn = [], []
    for number, hand in sorted(printed.items(), key=lambda card: len(card[1])):
        gaps = [category for category in Category if category not in hand]
        if gaps and all(piles[category] for category in gaps):
            hand.update({category: piles[category].pop(0) for category in gaps})
            mended.append(number)
        elif gaps:
            for category, question in printed.pop(number).items():
                piles[category].append(question)
            withdrawn.append(number)
    return mended, withdrawn


def _even_hands(piles: Piles, count: int, dice: Random) -> list[Hand]:
    """Colour by colour, the hardest questions go to the cards that are easiest so far."""
    hands: list[Hand] = [{} for _card in range(count)]
    # Twice: the second time each colour makes up for all five others.
    for category, pile in [*piles.items()] * 2:
        dice.shuffle(hands)
        hands.sort(key=partial(_weight_without, category))
        hardest_first = sorted(pile[:count], key=lambda q: -WEIGHTS[q.difficulty])
        for hand, question in zip(hands, hardest_first, strict=True):
            hand[category] = question
    dice.shuffle(hands)
    return hands


def _weight_without(category: str, hand: Hand) -> int:
    return sum(WEIGHTS[q.difficulty] for colour, q in hand.items() if colour != category)


@transaction.atomic
def _store(deck: Deck, printed: dict[int, Hand], mended: list[int], new: list[Hand]) -> None:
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
    )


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


def _notes_on_printed(kept: int, mended: list[int], withdrawn: list[int]) -> list[str]:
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
    ]:
        if numbers:
            notes.append(sentence % {"numbers": ", ".join(map(str, sorted(numbers)))})
    return notes
