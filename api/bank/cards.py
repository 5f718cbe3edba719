"""A deck's cards: dealing, reading, drawing and mending them."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api.bank.drawing import InSession, drawn
from api.bank.question_shapes import PlayedQuestion
from api.base.etags import check_unchanged, tagged
from api.base.fields import LARGEST, Shape, one_of, whole
from api.base.routes import Route
from decks import roles
from decks.dealing import deal
from decks.dealing.places import LaidOut, Trouble, cards_with_gaps, lay_out, whole_cards
from decks.dealing.swapping import fill_gaps, swap
from decks.models import Card, Deck
from decks.terms import MOST_CARDS, Category


class PublicCard(Shape):
    number = serializers.IntegerField(source="card.number")
    questions = PlayedQuestion(
        many=True, help_text="One of each colour, in their order on the card."
    )


class CardSerializer(PublicCard):
    printed_at = serializers.DateTimeField(source="card.printed_at", allow_null=True)
    changed_since_printing = serializers.BooleanField(source="has_changed_since_printing")
    troubles = serializers.SerializerMethodField(help_text="By colour, for a place that has one.")

    def get_troubles(self, card: LaidOut) -> dict[str, Trouble]:
        return {place.category: place.trouble for place in card.places if place.trouble}


class Deal(Shape):
    cards = whole(most=MOST_CARDS, required=False, help_text="By default, as many as possible.")
    seed = whole(-LARGEST, required=False, help_text="The same seed deals the same cards.")
    afresh = serializers.BooleanField(required=False, help_text="Break up printed cards too.")


class Dealt(Shape):
    cards = serializers.IntegerField(help_text="In the deck now.")
    notes = serializers.ListField(child=serializers.CharField())


class Swap(Shape):
    category = one_of(Category, required=True)
    question = whole(help_text="The id of a published question of this deck and colour.")


class Mended(Shape):
    mended = serializers.ListField(child=serializers.IntegerField(), help_text="Card numbers.")
    with_gaps = serializers.IntegerField(help_text="How many cards still have a gap.")


class OfADeck(Route):
    serializer_class = CardSerializer

    @cached_property
    def deck(self) -> Deck:
        return get_object_or_404(Deck, slug=self.kwargs["slug"])

    def card(self) -> Card:
        return get_object_or_404(self.deck.cards.all(), number=self.kwargs["number"])

    def shown(self, cards: Iterable[Card]) -> Any:
        return self.get_serializer(lay_out(self.deck, cards), many=True).data


class Cards(OfADeck):
    roles = {"get": roles.prints}

    @extend_schema(responses=CardSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """List a deck’s cards."""
        page = self.paginate_queryset(self.deck.cards.order_by("number")) or []
        return self.get_paginated_response(self.shown(page))


class RandomCard(OfADeck):
    roles = {"get": roles.prints}

    @extend_schema(parameters=[InSession])
    def get(self, request: Request, slug: str) -> Response:
        """Draw a card, from those that have no gap."""
        cards = drawn(whole_cards(self.deck), **InSession.read(request.query_params))
        return Response(self.shown(cards)[0])


class OneCard(OfADeck):
    roles = {"get": roles.prints}
    has_etag = True

    def get(self, request: Request, slug: str, number: int) -> Response:
        """Get a card."""
        return tagged(request, self.shown([self.card()])[0])


class Swapping(OfADeck):
    roles = {"post": roles.deals}
    has_etag = True

    @extend_schema(request=Swap)
    def post(self, request: Request, slug: str, number: int) -> Response:
        """Put another question onto a card.

        One from an unprinted card is traded for the one that it replaces.
        """
        card, given = self.card(), self.sent(Swap)
        swap(card, **given, check=lambda: check_unchanged(request, self.shown([card])[0]))
        return tagged(request, self.shown([card])[0])


class Dealing(OfADeck):
    roles = {"post": roles.deals}

    @extend_schema(request=Deal, responses=Dealt)
    def post(self, request: Request, slug: str) -> Response:
        """Deal a deck’s published questions onto cards."""
        return Response(Dealt(deal(self.deck, **self.sent(Deal))).data)


class Mending(OfADeck):
    roles = {"post": roles.deals}

    @extend_schema(request=None, responses=Mended)
    def post(self, request: Request, slug: str) -> Response:
        """Fill the gaps on a deck’s cards with its spare questions."""
        mended = fill_gaps(self.deck)
        return Response({"mended": mended, "with_gaps": cards_with_gaps(self.deck).count()})
