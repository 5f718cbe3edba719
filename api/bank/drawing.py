"""Random questions and cards, and the sessions that keep them from repeating."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import QuerySet, prefetch_related_objects
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.address import address_of
from accounts.limit import Limit
from api.bank.choosing import Choice
from api.bank.question_shapes import QuestionSerializer
from api.base.fields import Shape, Text, whole
from api.base.routes import Route
from api.errors import Refused, check_rate
from decks import roles
from decks.choosing import narrowed
from decks.drawing import UnknownSession, draw, open_session, reset_session
from decks.models import Question

MOST_DRAWN = 100
NEW_SESSIONS = Limit(burst=100, rate=1)  # by address; each is a row for six hours


class InSession(Shape):
    session = Text(
        required=False,
        help_text="From `POST /public/sessions/`. Nothing that it has had comes again.",
    )


class Amount(InSession):
    amount = whole(most=MOST_DRAWN, default=10, help_text="Where fewer are left, they all come.")


class Session(Shape):
    session = serializers.CharField()


class DrawnQuestions(Shape):
    results = QuestionSerializer(many=True)


def drawn(rows: QuerySet[Any], amount: int = 1, session: str = "") -> list[Any]:
    with _known_session():
        found = draw(rows, amount, token=session)
    if not found:
        raise Refused(409, "none_left", _("Nothing is left to draw that fits."))
    return found


@contextmanager
def _known_session() -> Iterator[None]:
    try:
        yield
    except UnknownSession:
        problem = _("It is not known, or it has not been used for six hours.")
        raise Refused(404, "unknown_session", f"session: {problem}") from None


class RandomQuestions(Route):
    roles = {"get": roles.reads_questions}

    @extend_schema(parameters=[Amount, Choice], responses=DrawnQuestions)
    def get(self, request: Request) -> Response:
        """Draw random questions.

        Published ones, unless `status` says otherwise.
        """
        chosen, visible = Choice.read(request.query_params), Question.objects.visible_to(self.user)
        among = narrowed(visible if "status" in chosen else visible.playable(), chosen)
        questions = drawn(among, **Amount.read(request.query_params))
        prefetch_related_objects(questions, "decks")
        return Response(DrawnQuestions({"results": questions}, context={"request": request}).data)


class Sessions(APIView):
    authentication_classes = []
    permission_classes = []

    @extend_schema(request=None, responses={201: Session})
    def post(self, request: Request) -> Response:
        """Open a session, for draws without repeats.

        It only remembers, and gives no right to anything. It serves any draw, with an account or
        without, and lasts six hours from its last use.
        """
        check_rate(NEW_SESSIONS.take(address_of(request)))
        return Response({"session": open_session()}, 201)


class ResetSession(APIView):
    authentication_classes = []
    permission_classes = []

    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, session: str) -> Response:
        """Have a session forget what it has drawn."""
        with _known_session():
            reset_session(session)
        return Response(status=204)
