from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from decks.models import Deck
from games.hosting import AnswerRulesForm, Wanted
from games.rules.table.house_rules import Level
from games.rules.wedge.house_rules import FEWEST_SEATS, MOST_SEATS
from games.table.opening import LEVELS, TableRulesForm

# Each way's name, and what it needs. All are one game: they differ in who opens which page.
WAYS = {
    "table": (_("One device"), _("Lay it on the table or pass it round. Answers are spoken.")),
    "tv": (_("TV and phones"), _("The board on the TV, and a phone for each player or team.")),
    "apart": (_("Apart"), _("Each has the board on their own screen. Answers are typed.")),
}


class HouseRulesForm(AnswerRulesForm, TableRulesForm):
    seats = forms.IntegerField(min_value=FEWEST_SEATS, max_value=MOST_SEATS)
    short = forms.BooleanField(label=_("Short game"), required=False)
    spoken = forms.BooleanField(label=_("Answers are spoken, not typed"), required=False)


class NewGameForm(forms.Form):
    way = forms.ChoiceField(choices=[(way, name) for way, (name, _needs) in WAYS.items()])
    deck = forms.ModelChoiceField(
        Deck.objects.all(), label=_("Deck"), to_field_name="slug", empty_label=None
    )
    computers = forms.TypedChoiceField(
        label=_("Number of computers"),
        choices=[(n, n) for n in range(MOST_SEATS)],
        coerce=int,
        initial=0,
        widget=forms.RadioSelect,
    )
    level = forms.ChoiceField(
        label=_("The computers’ level"),
        choices=LEVELS,
        initial=Level.MEDIUM,
        widget=forms.RadioSelect,
    )

    def wanted(self, by: User) -> Wanted:
        chosen: dict[str, Any] = self.cleaned_data
        bots = [chosen["level"]] * chosen["computers"]
        return Wanted(chosen["deck"], {"spoken": chosen["way"] != "apart"}, bots, by)
