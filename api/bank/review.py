"""Decisions on a question, comments, and its history."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.mixins import ListModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from api.bank.question_shapes import QuestionSerializer, check_fit
from api.bank.questions import OfAQuestion
from api.base.fields import Shape, Text, one_of, whole
from api.errors import invalid
from decks import roles
from decks.editing.writing import DECISIONS, restore_version, rewrite
from decks.models import Act, Change
from decks.terms import LONGEST_TEXT, Category, Difficulty


class Decision(Shape):
    status = one_of(DECISIONS, required=True, help_text="`draft` sends it back to its writer.")
    category = one_of(Category)
    difficulty = one_of(Difficulty)
    comment = Text(max_length=LONGEST_TEXT, required=False, allow_blank=True)


class Comment(Shape):
    comment = Text(max_length=LONGEST_TEXT)


class Revision(Shape):
    revision = whole()


class ChangeSerializer(Shape):
    revision = serializers.IntegerField(help_text="The question’s, afterwards.")
    act = one_of(Act, required=True)
    by = serializers.CharField()
    at = serializers.DateTimeField()
    before = serializers.DictField(help_text="The fields that changed.")
    after = serializers.DictField()
    comment = serializers.CharField()


class Review(OfAQuestion):
    roles = {"post": roles.is_editor}
    has_etag = True

    @extend_schema(request=Decision, responses=QuestionSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Publish a question, send it back or retire it.

        The queue is `/questions/?status=review`.
        """
        with self.changing() as question:
            given = self.sent(Decision)
            comment = given.pop("comment", "")
            check_fit(question, given)
            rewrite(question, given, by=self.user, comment=comment)
            return self.show(question)


class Comments(OfAQuestion):
    roles = {"post": roles.writes_or_edits}
    has_etag = True

    @extend_schema(request=Comment, responses=QuestionSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Add a comment to a question’s history."""
        with self.changing() as question:
            rewrite(question, {}, by=self.user, comment=self.sent(Comment)["comment"])
            return self.show(question)


class History(ListModelMixin, OfAQuestion):
    roles = {"get": roles.reads_questions}
    serializer_class = ChangeSerializer  # type: ignore[assignment]

    def get_queryset(self) -> QuerySet[Change]:
        return self.question().changes.order_by("-pk")

    def get(self, request: Request, id: str) -> Response:
        """List a question’s changes and comments, the latest first."""
        return self.list(request)


class Restore(OfAQuestion):
    roles = {"post": roles.writes_or_edits}
    has_etag = True

    @extend_schema(request=Revision, responses=QuestionSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Go back to an earlier revision, in all but its status."""
        with self.changing() as question:
            if (revision := self.sent(Revision)["revision"]) > question.revision:
                problem = _("The latest is %(number)s.") % {"number": question.revision}
                raise invalid("revision", problem)
            restore_version(question, revision, by=self.user)
            return self.show(question)
