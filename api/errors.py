"""Every error has one shape, {"code", "detail"}, over HTTP and on the socket."""

import math

from django.utils.translation import gettext as _
from rest_framework import exceptions

from games.live.log import NotStored, Outcome
from games.rules.game import Refusal
from games.wording import REFUSALS


class Refused(exceptions.APIException):
    def __init__(self, status: int, code: str, detail: str) -> None:
        super().__init__(detail, code)
        self.status_code = status


def invalid(field: str, problem: str) -> Refused:
    return Refused(400, "invalid", f"{field}: {problem}")


def too_large() -> Refused:
    return Refused(413, "too_large", _("The request is too large."))


def not_stored() -> Refused:
    return Refused(503, "not_stored", _("The server could not store that. Try again."))


def check_rate(wait: float) -> None:
    if wait:
        raise exceptions.Throttled(math.ceil(wait))


def check_outcome(outcome: Outcome) -> None:
    if isinstance(outcome, Refusal):
        status = 403 if outcome is Refusal.WRONG_ROLE else 409
        raise Refused(status, outcome.value, str(REFUSALS[outcome]))
    if isinstance(outcome, NotStored):
        raise not_stored()


def described(error: exceptions.APIException) -> dict[str, str]:
    return {"code": str(error.get_codes()), "detail": str(error.detail)}
