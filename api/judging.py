from django.utils.translation import get_language_from_request
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.parsers import PassingJSONParser, shaped
from decks.judging.lines import Line
from decks.reasons import worded


class Judge(APIView):
    parser_classes = [PassingJSONParser]

    def post(self, request: Request) -> Response:
        line = shaped(request.data, Line)
        names_a_language = request.headers.get("Accept-Language", "*") != "*"
        return Response(
            worded(
                line.judged(),
                get_language_from_request(request) if names_a_language else line.language,
            )
        )
