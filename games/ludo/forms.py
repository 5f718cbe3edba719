from dataclasses import asdict
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from decks.models import Deck
from games.hosting import AnswerRulesForm, Wanted
from games.rules.ludo.house_rules import FEWEST_SEATS, MOST_SEATS, HouseRules
from games.rules.seats import LONGEST_NAME, tidy_name
from games.rules.table.house_rules import Level
from games.table.opening import LEVELS, TableRulesForm

COMPANY = {
    "anyone": _("Anyone"),
    "link": _("Only with the link"),
    "computers": _("Only computers"),
}
INITIAL = asdict(HouseRules()) | {"company": "anyone", "opponents": 3, "level": Level.MEDIUM}


class HouseRulesForm(AnswerRulesForm, TableRulesForm):
    seats = forms.IntegerField(min_value=FEWEST_SEATS, max_value=MOST_SEATS)


class NewGameForm(AnswerRulesForm):
    name = forms.CharField(label=_("Your name"), max_length=LONGEST_NAME, required=False)
    company = forms.ChoiceField(label=_("Who may sit"), choices=COMPANY, widget=forms.RadioSelect)
    opponents = forms.TypedChoiceField(
        label=_("Opponents"),
        choices={count: count for count in range(FEWEST_SEATS - 1, MOST_SEATS)},
        coerce=int,
        widget=forms.RadioSelect,
    )
    level = forms.ChoiceField(
        label=_("The computers’ level"), choices=LEVELS, widget=forms.RadioSelect
    )
    deck = forms.ModelChoiceField(
        Deck.objects.none(),
        label=_("Questions that save a piece"),
        to_field_name="slug",
        empty_label=_("No questions"),
        required=False,
    )

    def __init__(self, posted: Any, by: User | None, *, may_list: bool) -> None:
        company = {key: label for key, label in COMPANY.items() if may_list or key != "anyone"}
        super().__init__(posted, initial=INITIAL | {"company": next(iter(company))})
        self.by, fields = by, dict[str, Any](self.fields)
        fields["company"].choices = company
        fields["deck"].queryset = Deck.objects.all() if by else Deck.objects.filter(public=True)
        fields["seconds"].label = _("Seconds to roll, move or answer")

    def clean_name(self) -> str:
        typed = self.cleaned_data["name"] or gettext("Player %(number)s") % {"number": 1}
        if name := tidy_name(typed):
            return name
        raise forms.ValidationError(gettext("Type a name."))

    def wanted(self, address: str) -> Wanted:
        asked = self.cleaned_data
        rules = {name: asked[name] for name in AnswerRulesForm.base_fields} | {
            "seats": asked["opponents"] + 1,
            "fill": asked["level"],
            "start_when_full": True,
            "listed": asked["company"] == "anyone",
            "trivia": asked["deck"] is not None,
        }
        bots = [asked["level"]] * asked["opponents"] if asked["company"] == "computers" else []
        return Wanted(asked["deck"], rules, bots, self.by, address)
