"""The protocol's response codes, and what all its routes have in common."""

import logging
import math
import time
from collections.abc import Callable
from enum import IntEnum
from typing import Any

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_GET

from accounts.address import address_of
from accounts.limit import Limit
from api.opentdb.parameters import Malformed, Parameters
from decks.drawing import UnknownSession

logger = logging.getLogger(__name__)

Body = dict[str, Any]
Answer = Callable[[Parameters], Body]

REQUESTS = Limit(burst=1000, rate=20)  # by address, which a whole classroom may share
QUICK = 0.2  # seconds


class Code(IntEnum):
    SUCCESS = 0
    TOO_FEW = 1
    MALFORMED = 2
    UNKNOWN_TOKEN = 3
    TOKEN_USED_UP = 4
    TOO_FAST = 5


def no_results(code: Code) -> Body:
    # One client reads the results before it looks at the code.
    return {"response_code": code, "results": []}


def route(answer: Answer) -> Callable[..., HttpResponse]:
    @csrf_exempt  # so that a POST is told of its method, not of a cookie
    @require_GET
    @never_cache
    def view(request: HttpRequest, **in_address: str) -> HttpResponse:
        sender, start = address_of(request), time.monotonic()
        if wait := REQUESTS.take(sender):
            return _come_back(wait, status=429)
        given = {name: request.GET.get(name, "") for name in request.GET}
        response = _respond(answer, Parameters(in_address | given))
        # A count reads every public question. Such slow work costs its sender twice its time.
        REQUESTS.count(sender, times=2 * REQUESTS.rate * max(0, time.monotonic() - start - QUICK))
        return response

    return view


def _respond(answer: Answer, given: Parameters) -> HttpResponse:
    try:
        return JsonResponse(answer(given))
    except Malformed as error:
        return JsonResponse(no_results(Code.MALFORMED) | {"response_message": str(error)})
    except UnknownSession:
        return JsonResponse(no_results(Code.UNKNOWN_TOKEN))
    except OperationalError as error:
        logger.error("A request cannot use the database: %s", error)
        return _come_back(5, status=503)


def _come_back(seconds: float, status: int) -> HttpResponse:
    body: Body = no_results(Code.TOO_FAST) | {"result": []}  # as the original spells it here
    return JsonResponse(body, status=status, headers={"Retry-After": str(math.ceil(seconds))})
