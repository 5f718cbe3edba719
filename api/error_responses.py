"""Any exception of a REST route as a response.

It is apart from `api.errors`, since Django REST framework's views import that through our parser,
and this imports those views.
"""

import logging
from typing import Any

from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.db import IntegrityError, OperationalError
from django.http import Http404, HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.views import exception_handler

from accounts.signing_in import TooManyTries
from api.errors import Refused, described, not_stored, too_large
from decks.refusal import Refusal

logger = logging.getLogger(__name__)


def respond(error: Exception, context: dict[str, Any]) -> Response | None:
    error = _as_ours(error)
    response = exception_handler(error, context)
    if response is not None and isinstance(error, exceptions.APIException):
        response.data = described(error)
    return response


def _as_ours(error: Exception) -> Exception:
    match error:
        case RequestDataTooBig():
            return too_large()
        case SuspiciousOperation():  # such as a thousand fields in a form
            return exceptions.ParseError()
        case Http404():
            return exceptions.NotFound()
        case TooManyTries():
            return exceptions.Throttled(error.seconds)
        case Refusal():
            return Refused(409, "refused", str(error))
        case IntegrityError():  # such as a deck that was deleted after the request was checked
            logger.warning("A request was overtaken: %s", str(error).partition("\n")[0])
            return Refused(409, "refused", _("Someone has changed this meanwhile. Fetch it again."))
        case OperationalError():
            logger.error("A request cannot use the database: %s", error)
            return not_stored()
    return error


@csrf_exempt
def no_such_route(request: HttpRequest, anything: str) -> JsonResponse:
    error = exceptions.NotFound(_("There is no such route. /api/v1/docs/ lists them."))
    return JsonResponse(described(error), status=error.status_code)
