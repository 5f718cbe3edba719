"""A question's picture or sound."""

from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from api.bank.questions import OfAQuestion
from api.base.fields import Shape
from api.errors import blaming
from api.schema.operations import IF_MATCH
from api.schema.shapes import A_FILE
from decks import media, roles
from decks.editing.writing import rewrite


class Attachment(Shape):
    file = serializers.FileField(
        help_text=f"Up to {media.MEGABYTES} MB: {' '.join(media.ACCEPTED)}"
    )


def stored(file: Any) -> str:
    with blaming("file"):
        return media.store(file.name, file.read(media.MEGABYTES * 2**20 + 1))


def served(request: Request, name: str | None) -> HttpResponse:
    response = media.media_response(request, name or "")
    response["Cache-Control"] = "private, no-cache"  # the same address may get another file
    return response


class Media(OfAQuestion):
    roles = {
        "get": roles.reads_questions,
        "put": roles.writes_or_edits,
        "delete": roles.writes_or_edits,
    }
    parser_classes = [MultiPartParser]

    @extend_schema(responses=A_FILE)
    def get(self, request: Request, id: str) -> HttpResponse:
        """Get a question’s picture or sound."""
        return served(request, self.question().media.name)

    @extend_schema(request=Attachment, parameters=[IF_MATCH])
    def put(self, request: Request, id: str) -> Response:
        """Give a question a picture or a sound."""
        self.question()
        return self._attach(stored(self.sent(Attachment)["file"]))

    @extend_schema(parameters=[IF_MATCH])
    def delete(self, request: Request, id: str) -> Response:
        """Take a question’s picture or sound away."""
        self._attach("")
        return Response(status=204)

    def _attach(self, name: str) -> Response:
        with self.changing() as question:
            rewrite(question, {"media": name}, by=self.user)
            return self.show(question)
