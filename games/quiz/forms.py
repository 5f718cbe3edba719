from django import forms
from django.utils.translation import gettext_lazy as _

from decks.models import Deck
from games.hosting import AnswerRulesForm
from games.rules.quiz.house_rules import LONGEST_TITLE, MOST_QUESTIONS, MOST_SEATS, HouseRules


class HouseRulesForm(AnswerRulesForm):
    questions = forms.IntegerField(
        label=_("Number of questions"), min_value=1, max_value=MOST_QUESTIONS, required=False
    )
    seats = forms.IntegerField(min_value=1, max_value=MOST_SEATS, widget=forms.HiddenInput)


class RoundForm(AnswerRulesForm):
    """The limits of a round that a program asks for."""

    title = forms.CharField(max_length=LONGEST_TITLE, required=False)
    questions = forms.IntegerField(min_value=1, max_value=MOST_QUESTIONS)


class NewGameForm(HouseRulesForm):
    deck = forms.ModelChoiceField(
        Deck.objects.all(), label=_("Deck"), to_field_name="slug", empty_label=None
    )
    untimed = forms.BooleanField(label=_("No clock: I close each question"), required=False)
    speed_bonus = forms.BooleanField(label=_("Quick answers earn a bonus"), required=False)

    def rules(self) -> HouseRules:
        """Their number of questions is still to be settled."""
        chosen = self.cleaned_data
        same = ("seconds", "seats", "surname", "typos", "number_tolerance", "speed_bonus")
        return HouseRules(timed=not chosen["untimed"], **{name: chosen[name] for name in same})
