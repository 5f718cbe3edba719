"""What a deck file brings beside its questions."""

from django.utils.translation import gettext as _

from decks import media
from decks.formats.fields import harmless
from decks.formats.readers.deck_file import PackedDeck
from decks.formats.rows import Reading
from decks.models import Card, Deck, Slot
from decks.refusal import Refusal


def stored_picture(reading: Reading, notices: list[str]) -> str:
    """A picture that is refused is a notice: the deck goes in without it."""
    try:
        if picture := reading.deck_picture:
            name = media.store(harmless(picture.name[-100:]), picture.read())
            return "" if media.is_sound(name) else name
    except Refusal as refusal:
        notices.append(str(refusal))
    return ""


def deck_for(packed: PackedDeck, chosen: Deck | None, keeps_its_name: bool, picture: str) -> Deck:
    """A stored deck keeps its own name, picture and colours."""
    deck = chosen or Deck.objects.filter(slug=packed.slug).first() or Deck(slug=packed.slug)
    if not deck.pk:
        deck.name = deck.name if keeps_its_name else packed.name
        deck.language, deck.goal, deck.picture = packed.language, packed.goal, picture
        deck.own_labels = {str(colour): name for colour, name in packed.own_labels.items()}
    return deck


def lay_cards(reading: Reading, deck: Deck) -> list[str]:
    """Returns notices."""
    packed: PackedDeck = reading.deck
    if packed.cards and deck.cards.exists():
        return [
            _("%(deck)s has cards already, so those of the file were left out.") % {"deck": deck}
        ]
    # A question that the bank had under another uid is known by its fingerprint.
    stored = {
        key: pk
        for pk, *keys in deck.questions.values_list("pk", "uid", "fingerprint")
        for key in keys
    }
    aliases = {row.values.get("uid"): row.values.get("fingerprint", "") for row in reading.rows}
    cards = Card.objects.bulk_create(
        Card(deck=deck, number=card.number, printed_at=card.printed_at, printed_as=card.printed_as)
        for card in packed.cards
    )
    Slot.objects.bulk_create(
        Slot(card=card, category=colour, question_id=number)
        for card, laid in zip(cards, packed.cards, strict=True)
        for colour, uid in laid.questions.items()
        if (number := stored.get(uid) or stored.get(aliases.get(uid, "")))
    )
    return []
