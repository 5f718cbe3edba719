from typing import TypeVar

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from decks.shaping import use_one_of
from games.hosting import NotOpened, Wanted, agreed
from games.rules.table.house_rules import Level, TableRules

Rules = TypeVar("Rules", bound=TableRules)

LEVELS = {
    Level.EASY: _("Easy"),
    Level.MEDIUM: _("Medium"),
    Level.HARD: _("Hard"),
}


class TableRulesForm(forms.Form):
    """The limits of a board game's rules inherit this, and add `seats`."""

    bot_seconds = forms.FloatField(min_value=0, max_value=600)


def agreed_table(wanted: Wanted, shape: type[Rules], limits: type[forms.Form]) -> Rules:
    """As `agreed`, with the request's computer players among the rules."""
    if not set(wanted.bots) <= set(Level):
        raise NotOpened(use_one_of(Level), "bots")
    rules = agreed(wanted.rules | ({"bots": wanted.bots} if wanted.bots else {}), shape, limits)
    if len(rules.bots) > rules.seats:
        raise NotOpened(gettext("There are more computer players than seats."), "bots")
    return rules
