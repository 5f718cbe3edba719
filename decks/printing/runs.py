"""A print run: the cards that were chosen, with their questions."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field

from django.db import connection
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from decks.chunking import ROWS_A_QUERY, chunks
from decks.locks import one_at_a_time, serial_transaction
from decks.media import sounds
from decks.models import Card, Deck, Question, Slot
from decks.printing.choice import Choice
from decks.printing.credits import CreditsFace, credits_of
from decks.printing.design import Design, Style
from decks.printing.faces import digest
from decks.refusal import Refusal

SHOWN = ["text", "answer", "distractors", "needs_choices", "note", "media", "category", "language"]
HAS_A_SOUND = Q(*(("media__endswith", suffix) for suffix in sounds.CONTAINERS), _connector=Q.OR)

# All of a usual deck, so that a print that is killed has marked all its cards or none.
MARKED_AT_ONCE = 5000

Hands = dict[int, dict[str, Question]]  # by card number, then by category


@dataclass(frozen=True)
class Run:
    deck: Deck
    design: Design
    hands: Hands
    credits: list[tuple[CreditsFace, CreditsFace]] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.hands) + len(self.credits)


def run_of(deck: Deck, design: Design, choice: Choice | None, *, credits: bool = False) -> Run:
    """Without a choice, no card of questions is in it."""
    numbers = chosen_numbers(deck, design.style, choice) if choice else []
    hands = hands_of(deck, design.style, numbers)
    return Run(deck, design, hands, credits_cards(deck, design.style) if credits else [])


def all_numbers(deck: Deck, style: Style) -> Sequence[int]:
    """Refuses a deck that has no cards."""
    if style is Style.SIX:
        numbers: Sequence[int] = list(deck.cards.values_list("number", flat=True))
        sentence = _("%(deck)s has no cards yet. Deal them first.")
    else:
        numbers = range(1, _singles(deck).count() + 1)
        sentence = _("%(deck)s has no published question that could be printed.")
    if not numbers:
        raise Refusal(sentence % {"deck": deck})
    return numbers


def chosen_numbers(deck: Deck, style: Style, choice: Choice) -> list[int]:
    numbers = choice.among(all_numbers(deck, style))
    if not choice.changed:
        return numbers
    if style is Style.ONE:
        raise Refusal(_("Only cards of six questions remember their last printing."))
    printed = dict(deck.cards.values_list("number", "printed_as"))
    hands = hands_of(deck, style, [number for number in numbers if printed.get(number)])
    if changed := [n for n in numbers if n not in hands or digest(hands[n]) != printed[n]]:
        return changed
    raise Refusal(_("No card has changed since it was printed."))


def hands_of(deck: Deck, style: Style, numbers: Sequence[int]) -> Hands:
    hands: Hands = {number: {} for number in numbers}
    places = _places if style is Style.SIX else _single_places
    for some in chunks(list(places(deck, numbers)), size=ROWS_A_QUERY):
        questions = Question.with_unfinished.only(*SHOWN).in_bulk([pk for *_rest, pk in some])
        for number, category, pk in some:
            if pk in questions:
                hands[number][category] = questions[pk]
    return hands


def credited(deck: Deck, style: Style) -> QuerySet[Question]:
    """The questions of all its cards, whichever of them are printed today."""
    if style is Style.ONE:
        return _singles(deck)
    return Question.objects.filter(pk__in=Slot.objects.filter(card__deck=deck).values("question"))


def credits_cards(deck: Deck, style: Style) -> list[tuple[CreditsFace, CreditsFace]]:
    all_numbers(deck, style)
    return credits_of(deck, credited(deck, style))


def undisturbed() -> AbstractContextManager[None]:
    """Nobody deals or prints meanwhile."""
    return one_at_a_time("cards")


def mark_as_printed(run: Run) -> None:
    if run.design.style is Style.ONE:
        return
    # `bulk_update` would spend a tenth of the printing's time on building its query.
    update = (
        f"UPDATE {Card._meta.db_table} SET printed_as = %s, printed_at = %s "
        "WHERE deck_id = %s AND number = %s"
    )
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    for some in chunks(list(run.hands), size=MARKED_AT_ONCE):
        marks = [(digest(run.hands[number]), now, run.deck.pk, number) for number in some]
        with serial_transaction(), connection.cursor() as cursor:
            cursor.executemany(update, marks)


def _singles(deck: Deck) -> QuerySet[Question]:
    """In the order in which they entered the bank, so that a new one renumbers no other."""
    return deck.questions.playable().exclude(HAS_A_SOUND).order_by("pk")


def _places(deck: Deck, numbers: Sequence[int]) -> Iterator[tuple[int, str, int]]:
    for some in chunks(numbers, size=ROWS_A_QUERY):
        slots = Slot.objects.filter(card__in=deck.cards.filter(number__in=some))
        yield from slots.values_list("card__number", "category", "question")


def _single_places(deck: Deck, numbers: Sequence[int]) -> Iterator[tuple[int, str, int]]:
    first, last, wanted = min(numbers, default=1), max(numbers, default=0), set(numbers)
    rows = _singles(deck).values_list("category", "pk")[first - 1 : last]
    return ((number, *row) for number, row in enumerate(rows, first) if number in wanted)
