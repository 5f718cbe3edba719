from functools import cache
from typing import Any

from django.utils import translation
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiYamlRenderer
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView


@cache
def document() -> dict[str, Any]:
    generator: Any = SchemaGenerator
    with translation.override("en"):
        return dict(generator().get_schema(public=True))


class OpenApiJSON(JSONRenderer):
    media_type = "application/vnd.oai.openapi+json"


class Schema(APIView):
    """JSON, or YAML with `?format=yaml`."""

    authentication_classes = []
    permission_classes = []
    content_negotiation_class = DefaultContentNegotiation
    renderer_classes = [JSONRenderer, OpenApiJSON, OpenApiYamlRenderer]
    schema = None

    def get(self, request: Request) -> Response:
        return Response(document())
