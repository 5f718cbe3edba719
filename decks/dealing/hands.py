"""Who goes with whom on a card. Nothing here reads or writes the database."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from random import Random

from decks.dealing.clashes import Clashes, Hand
from decks.models import Question
from decks.printing.faces import awkwardness
from decks.terms import Category, Difficulty

Piles = dict[str, list[Question]]

WEIGHTS: dict[str, int] = {Difficulty.EASY: -1, Difficulty.MEDIUM: 0, Difficulty.HARD: 1}
# How many other questions are tried in the place of one that clashes.
TRIES = 100


def piles_of(questions: Iterable[Question], kept: Iterable[Hand], dice: Random) -> Piles:
    """The spare questions of each colour, those that suit a card best on top."""
    taken = {question.pk for hand in kept for question in hand.values()}
    spare = [question for question in questions if question.pk not in taken]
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


def fill_gap(hand: Hand, pile: list[Question], clashes: Clashes) -> None:
    """With what clashes with nothing, and brings the card nearest to medium."""
    question = min(pile[:TRIES], key=partial(unfitness, hand, clashes))
    pile.remove(question)
    hand[question.category] = question


def unfitness(hand: Hand, clashes: Clashes, question: Question) -> tuple[bool, int, int]:
    weight = _weight_without(question.category, hand) + WEIGHTS[question.difficulty]
    return clashes.on(hand, question), awkwardness(question), abs(weight)


def even_hands(piles: Piles, count: int, dice: Random) -> list[Hand]:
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


def untangle(hands: list[Hand], piles: Piles, clashes: Clashes, dice: Random) -> None:
    """Trade away what clashes, with another card or for a spare."""
    spares = {c: [{c: q} for q in pile[len(hands) :][:TRIES]] for c, pile in piles.items()}
    for hand in hands:
        if not clashes.within(hand):
            continue
        others = [
            other for other in dice.sample(hands, min(TRIES, len(hands))) if other is not hand
        ]
        for category in Category:
            if clashes.on(hand, hand[category]):
                _trade(hand, category, others + spares[category], clashes)


def _trade(hand: Hand, category: str, others: list[Hand], clashes: Clashes) -> None:
    """For one that is as hard where there is such, so that the cards stay even."""
    own = hand[category]
    others.sort(
        key=lambda other: abs(WEIGHTS[other[category].difficulty] - WEIGHTS[own.difficulty])
    )
    for other in others:
        is_printable = len(other) > 1 or awkwardness(other[category]) <= max(1, awkwardness(own))
        if is_printable and not clashes.on(hand, other[category]) and not clashes.on(other, own):
            hand[category], other[category] = other[category], own
            return
