from dataclasses import dataclass
from typing import Annotated

from django.contrib.auth import authenticate
from django.utils.translation import gettext as _
from msgspec import Meta
from rest_framework.decorators import (
    api_view,
    authentication_classes,
    parser_classes,
    permission_classes,
)
from rest_framework.parsers import FormParser
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import issue_token
from api.errors import Refused, check_rate
from api.parsers import JSONParser, shaped
from games.limits import WRONG_PASSWORDS


@dataclass(frozen=True)
class Credentials:
    username: Annotated[str, Meta(pattern=r"^[^\x00]*$")]  # PostgreSQL cannot look for a NUL
    password: str


@api_view(["POST"])
@parser_classes([JSONParser, FormParser])
@authentication_classes([])
@permission_classes([])
def token(request: Request) -> Response:
    fields = request.POST.dict() or request.data
    given, address = shaped(fields, Credentials), request.META.get("REMOTE_ADDR", "")
    check_rate(WRONG_PASSWORDS.wait(address))
    user = authenticate(request, username=given.username, password=given.password)
    if user is None:
        WRONG_PASSWORDS.count(address)
        raise Refused(400, "wrong_password", _("The user name or the password is wrong."))
    return Response({"token": issue_token(user)})
