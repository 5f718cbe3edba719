"""Apart from `api.errors`, which Django REST framework's views import through our parser."""

import logging
from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.db import OperationalError
from rest_framework.exceptions import APIException
from rest_framework.response import Response
from rest_framework.views import exception_handler

from api.errors import described, not_stored, too_large

logger = logging.getLogger(__name__)


def respond(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, RequestDataTooBig):
        error = too_large()
    elif isinstance(error, OperationalError):
        logger.error("A request cannot use the database: %s", error)
        error = not_stored()
    response = exception_handler(error, context)
    if response is not None and isinstance(error, APIException):
        response.data = described(error)
    return response
