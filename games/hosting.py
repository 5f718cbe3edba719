"""Opening a game of any kind: the pages and the API both come here."""

import logging
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, TypeVar

import msgspec
from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from decks.models import Deck
from decks.refusal import Refusal
from decks.shaping import Misshapen, as_shape
from games.models import Game, new_code
from games.rules.clock import FEWEST_SECONDS, MOST_SECONDS

T = TypeVar("T")

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Wanted:
    """A request for a game. Its rules are as they came, unchecked."""

    deck: Deck | None
    rules: dict[str, Any] = field(default_factory=dict)
    bots: list[str] = field(default_factory=list)
    by: User | None = None
    address: str = ""
    follows: Game | None = None  # of a rematch


class NotOpened(Refusal):
    """`field` is the part of the request at fault; `status` and `code` are the API's."""

    def __init__(self, message: str, field: str = "", status: int = 400, code: str = "invalid"):
        super().__init__(message)
        self.field, self.status, self.code = field, status, code


class AnswerRulesForm(forms.Form):
    """What every game with questions agrees on."""

    seconds = forms.IntegerField(
        label=_("Seconds to answer"), min_value=FEWEST_SECONDS, max_value=MOST_SECONDS
    )
    surname = forms.BooleanField(label=_("A surname alone will do"), required=False)
    typos = forms.BooleanField(label=_("Small spelling slips pass"), required=False)
    number_tolerance = forms.FloatField(
        label=_("Numbers may be off by (%)"), min_value=0, max_value=100
    )


def agreed(given: Mapping[str, Any], shape: type[T], limits: type[forms.Form]) -> T:
    """A program's rules as the dataclass `shape`, held to the limits of the page's form."""
    try:
        rules = as_shape(given, shape)
    except Misshapen as error:
        raise NotOpened(str(error), f"rules.{error.field}") from None
    for name, errors in limits(_in_full(rules)).errors.items():
        raise NotOpened(str(errors[0]), f"rules.{name}")
    return rules


def open_game(kind: str, rules: object, deck: Deck | None, by: User | None, **more: Any) -> Game:
    """`more` are further fields of the Game."""
    game = {"kind": kind, "rules": _in_full(rules), "host": by, "deck": deck}
    copied = {"title": deck.name, "own_labels": deck.own_labels} if deck else {}
    while True:
        opened, is_new = Game.objects.get_or_create(code=new_code(), defaults=game | copied | more)
        if is_new:
            logger.info("Game %s (%s) was opened by %s.", opened.code, kind, by or "a visitor")
            return opened


def _in_full(rules: Any) -> dict[str, Any]:
    """msgspec alone leaves out the defaults of a dataclass that it has made."""
    fields: dict[str, Any] = msgspec.to_builtins(asdict(rules))
    return fields
