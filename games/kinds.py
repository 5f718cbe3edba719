"""Every kind of game, by its name in the protocol."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from django.http import HttpRequest, HttpResponse
from django.utils.module_loading import import_string

from games.hosting import Wanted
from games.models import Game
from games.rules.game import RuleSet

NAMES = ("quiz", "wedge", "ludo")

Page = Literal["play", "screen", "host"]


@dataclass(frozen=True)
class Kind:
    rules: RuleSet[Any]
    # The box that its rules draw from. One is made for each batch of commands.
    box: Callable[[Game], object]
    open: Callable[[Wanted], Game]
    page: Callable[[HttpRequest, Game, Page], HttpResponse]
    needs_account: bool = True
    # A host who plays too must not be able to act for the others.
    host_hands_over_seats: bool = False


@cache
def kind_named(name: str) -> Kind:
    """Imported when first asked for, since a kind uses the runtime that asks."""
    kind: Kind = import_string(f"games.{name}.kind.KIND")
    return kind
