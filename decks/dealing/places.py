"""The six places of a card, and whether each still holds a question that belongs there."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from django.db.models import Count, Exists, F, OuterRef, QuerySet, Subquery

from decks.dealing.clashes import Clashes, Hand
from decks.models import Card, Deck, Question, Slot
from decks.printing.faces import digest
from decks.terms import Category


class Trouble(StrEnum):
    EMPTY = auto()
    UNFIT = auto()  # it has left the deck, its colour or play, or has got a picture
    CLASH = auto()
    TWICE = auto()  # on another card too, as after a merge


@dataclass(frozen=True)
class Place:
    category: Category
    question: Question | None
    trouble: Trouble | None


@dataclass(frozen=True)
class LaidOut:
    card: Card
    places: list[Place]

    @property
    def hand(self) -> Hand:
        return {place.category: place.question for place in self.places if place.question}

    @property
    def questions(self) -> list[Question]:
        return list(self.hand.values())

    @property
    def has_changed_since_printing(self) -> bool:
        return self.card.printed_as not in ("", digest(self.hand))


def sound_slots(deck: Deck) -> QuerySet[Slot]:
    slots = Slot.objects.filter(card__deck=deck, category=F("question__category"))
    return slots.filter(question__in=deck.questions.printable())


def sound_hands(deck: Deck, cards: QuerySet[Card]) -> dict[int, Hand]:
    """By card number, less the questions that no longer belong there."""
    hands: dict[int, Hand] = {number: {} for number in cards.values_list("number", flat=True)}
    for slot in sound_slots(deck).filter(card__in=cards).select_related("card", "question"):
        hands[slot.card.number][slot.category] = slot.question
    return hands


def cards_with_gaps(deck: Deck) -> QuerySet[Card]:
    whole = sound_slots(deck).values("card").annotate(count=Count("pk")).filter(count=len(Category))
    return deck.cards.exclude(pk__in=whole.values("card"))


def whole_cards(deck: Deck) -> QuerySet[Card]:
    """Asked card by card, so that a few cards of a large deck cost little."""
    fit = deck.questions.printable().filter(pk=OuterRef("question"), category=OuterRef("category"))
    sound = Slot.objects.filter(Exists(fit), card=OuterRef("pk")).values("card")
    count = Subquery(sound.annotate(count=Count("pk")).values("count"))
    return deck.cards.alias(sound=count).filter(sound=len(Category))


def lay_out(deck: Deck, cards: Iterable[Card]) -> list[LaidOut]:
    """For a page of cards."""
    hands: dict[int, Hand] = {card.pk: {} for card in cards}
    for slot in Slot.objects.filter(card__in=hands).select_related("question").order_by("pk"):
        hands[slot.card_id][slot.category] = slot.question
    sound = set(sound_slots(deck).filter(card__in=hands).values_list("card", "category"))
    shown = [question.pk for hand in hands.values() for question in hand.values()]
    uses = Slot.objects.filter(card__deck=deck, question__in=shown).values("question")
    twice = set(uses.annotate(count=Count("pk")).filter(count__gt=1).values_list("question"))
    clashes = Clashes(deck)

    def trouble(card: Card, category: Category) -> Trouble | None:
        hand = hands[card.pk]
        if (card.pk, category) not in sound:
            return Trouble.UNFIT if category in hand else Trouble.EMPTY
        if (hand[category].pk,) in twice:
            return Trouble.TWICE
        return Trouble.CLASH if clashes.on(hand, hand[category]) else None

    return [
        LaidOut(card, [Place(c, hands[card.pk].get(c), trouble(card, c)) for c in Category])
        for card in cards
    ]
