"""Apart from `api.errors`, which Django REST framework's views import through our parser."""

from typing import Any

from django.core.exceptions import RequestDataTooBig
from rest_framework.exceptions import APIException
from rest_framework.response import Response
from rest_framework.views import exception_handler

from api.errors import described, too_large


def respond(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, RequestDataTooBig):
        error = too_large()
    response = exception_handler(error, context)
    if response is not None and isinstance(error, APIException):
        response.data = described(error)
    return response
