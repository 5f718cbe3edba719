"""A deck's cards as a PDF."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from django.conf import settings
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from decks import look
from decks.chunking import CHUNK
from decks.locks import one_at_a_time
from decks.models import Card, Deck, Question, Slot
from decks.printing import engine
from decks.printing.faces import digest, entry
from decks.printing.font import missing_glyphs, printable
from decks.printing.sheets import CARD_HEIGHT, CARD_WIDTH, Sheets
from decks.refusal import Refusal
from decks.terms import Category

# Fills whole sheets in every layout, and keeps a typesetting process at about 200 MB.
CARDS_A_JOB = 200

Hands = dict[int, dict[str, Question]]  # by card number, then by category


@dataclass(frozen=True)
class Flaw:
    message: str
    question: Question | None = None


class Unprintable(Refusal):
    def __init__(self, flaws: list[Flaw]) -> None:
        super().__init__("\n".join(flaw.message for flaw in flaws))
        self.flaws = flaws


def print_deck(deck: Deck, sheets: Sheets, deliver: Callable[[bytes], object]) -> int:
    """Hand the PDF to `deliver`, then mark the cards as printed. Returns their number."""
    with one_at_a_time("cards"):
        hands = _hands(deck)
        if not hands:
            raise Refusal(_("%(deck)s has no cards yet. Deal them first.") % {"deck": deck})
        if flaws := [*_flaws_of_deck(deck), *_flaws_of_cards(deck, hands)]:
            raise Unprintable(flaws)
        try:
            deliver(engine.typeset("cards.typ", list(_jobs(deck, hands, sheets))))
        except engine.Misfits as misfits:
            raise Unprintable([_misfit(hands, **found) for found in misfits.found]) from None
        _mark_as_printed(deck, hands)
    return len(hands)


def _mark_as_printed(deck: Deck, hands: Hands) -> None:
    cards = list(deck.cards.all())
    for card in cards:
        card.printed_as = digest(hands[card.number])
    Card.objects.bulk_update(cards, ["printed_as"], CHUNK)
    deck.cards.update(printed_at=timezone.now())


def _hands(deck: Deck) -> Hands:
    hands: Hands = {number: {} for number in deck.cards.values_list("number", flat=True)}
    for slot in Slot.objects.filter(card__deck=deck).select_related("card", "question"):
        hands[slot.card.number][slot.category] = slot.question
    return hands


def _flaws_of_deck(deck: Deck) -> Iterator[Flaw]:
    if missing := missing_glyphs(" ".join([deck.name, *deck.own_labels.values()])):
        sentence = _("The card font cannot print %(characters)s in the deck’s name or colours.")
        yield Flaw(sentence % {"characters": missing})


def _flaws_of_cards(deck: Deck, hands: Hands) -> Iterator[Flaw]:
    playable = set(deck.questions.playable().values_list("pk", "category"))
    for number, hand in hands.items():
        for category in Category:
            question = hand.get(category)
            parts = {"card": number, "colour": deck.label(category), "question": question}
            if question is None:
                yield Flaw(_("Card %(card)s has lost its %(colour)s question. Deal again.") % parts)
            elif (question.pk, category) not in playable:
                sentence = _(
                    "Card %(card)s: “%(question)s” is no longer a published %(colour)s question "
                    "of this deck. Deal again to replace it."
                )
                yield Flaw(sentence % parts, question)
            elif question.media:
                sentence = _("Card %(card)s cannot show the picture or sound of “%(question)s”")
                yield Flaw(sentence % parts, question)
            elif missing := missing_glyphs("".join(vars(entry(question)).values())):
                sentence = _(
                    "Card %(card)s: the font cannot print %(characters)s in “%(question)s”"
                )
                yield Flaw(sentence % (parts | {"characters": missing}), question)


def _misfit(hands: Hands, card: int, row: int, back: bool, wide: bool) -> Flaw:
    question = hands[card][list(Category)[row]]
    if wide:
        sentence = _("Card %(card)s: a word is too long for a line. Break it up in “%(question)s”")
    elif back:
        sentence = _("Card %(card)s: the answers do not fit. Shorten the answer to “%(question)s”")
    else:
        sentence = _("Card %(card)s: the questions do not fit. Shorten “%(question)s”")
    return Flaw(sentence % {"card": card, "question": question}, question)


def _jobs(deck: Deck, hands: Hands, sheets: Sheets) -> Iterator[dict[str, object]]:
    cards = [
        {"number": number, "entries": [entry(hand[category]) for category in Category]}
        for number, hand in hands.items()
    ]
    common = _style(deck) | {"size": sheets.size, "card_size": (CARD_WIDTH, CARD_HEIGHT)}
    for first in range(0, len(cards), CARDS_A_JOB):
        part = cards[first : first + CARDS_A_JOB]
        yield common | {"cards": part, "pages": sheets.pages(len(part))}


def _style(deck: Deck) -> dict[str, object]:
    # The cards speak the deck's language, whichever the maker works in.
    with translation.override(deck.language if deck.language in dict(settings.LANGUAGES) else "en"):
        return {
            "name": printable(deck.name),
            "language": deck.language,
            "labels": [printable(deck.label(category)) for category in Category],
            "slices": [look.slice_svg(category) for category in Category],
            "ink": look.INK,
            "paper": look.PAPER,
        }
