"""Listing, making, changing and deleting decks."""

from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.mixins import ListModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from api.bank.deck_shapes import DeckChoice, DeckSerializer, counted, narrowed_decks
from api.base.etags import check_unchanged, tagged
from api.base.routes import Route
from decks import roles
from decks.locks import serial_transaction
from decks.models import Deck, Question
from decks.models.deck import deck_named


class DeckRoute(Route):
    serializer_class = DeckSerializer

    def decks(self) -> QuerySet[Deck]:
        return counted(Deck.objects.all(), Question.objects.visible_to(self.user))

    def shown(self, slug: str) -> Any:
        return self.get_serializer(get_object_or_404(self.decks(), slug=slug)).data

    def store(self, deck: Deck, given: dict[str, Any]) -> Any:
        vars(deck).update(given)
        deck.save()
        return self.shown(deck.slug)


class Decks(ListModelMixin, DeckRoute):
    roles = {"get": roles.knows_decks, "post": roles.adds_decks}

    def get_queryset(self) -> QuerySet[Deck]:
        return narrowed_decks(self.decks(), self.request.query_params)

    @extend_schema(parameters=[DeckChoice])
    def get(self, request: Request) -> Response:
        """List decks.

        A deck’s questions are at `/questions/?deck=SLUG`.
        """
        return self.list(request)

    @extend_schema(responses={201: DeckSerializer})
    def post(self, request: Request) -> Response:
        """Make a deck."""
        with serial_transaction():
            given = self.sent(DeckSerializer)
            response = tagged(request, self.store(deck := deck_named(given["name"]), given), 201)
        response["Location"] = request.build_absolute_uri(f"{deck.slug}/")
        return response


class OneDeck(DeckRoute):
    roles = {
        "get": roles.knows_decks,
        "put": roles.keeps_decks,
        "patch": roles.keeps_decks,
        "delete": roles.deletes_decks,
    }
    has_etag = True

    def get(self, request: Request, slug: str) -> Response:
        """Get a deck."""
        return tagged(request, self.shown(slug))

    def patch(self, request: Request, slug: str) -> Response:
        """Change some fields of a deck."""
        return self._change(slug, request.data, partial=True)

    def put(self, request: Request, slug: str) -> Response:
        """Change a deck.

        Fields that are left out keep their values.
        """
        return self._change(slug, request.data, partial=False)

    @serial_transaction()
    def delete(self, request: Request, slug: str) -> Response:
        """Delete a deck and its cards.

        Its questions stay in the bank.
        """
        self._held(slug).delete()
        return Response(status=204)

    @serial_transaction()
    def _change(self, slug: str, fields: object, partial: bool) -> Response:
        sent = self.get_serializer(deck := self._held(slug), data=fields, partial=partial)
        sent.is_valid(raise_exception=True)
        return tagged(self.request, self.store(deck, sent.validated_data))

    def _held(self, slug: str) -> Deck:
        deck = get_object_or_404(Deck, slug=slug)
        check_unchanged(self.request, self.shown(slug))
        return deck
