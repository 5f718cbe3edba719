"""The boards, for programs that draw their own."""

from dataclasses import asdict

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.rules.wedge.board import SPACES


class WedgeBoard(APIView):
    authentication_classes = []
    permission_classes = []

    def get(self, request: Request) -> Response:
        return Response({"spaces": [asdict(space) for space in SPACES]})


urlpatterns = [path("wedge/", WedgeBoard.as_view(), name="wedge_board")]
