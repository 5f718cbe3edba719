from django import forms
from django.utils.translation import gettext_lazy as _

from decks.models import Deck
from games.hosting import AnswerRulesForm
from games.rules.quiz.plan import MOST_QUESTIONS, MOST_SEATS


class HouseRulesForm(AnswerRulesForm):
    questions = forms.IntegerField(
        label=_("Number of questions"), min_value=1, max_value=MOST_QUESTIONS, required=False
    )
    seats = forms.IntegerField(min_value=1, max_value=MOST_SEATS, widget=forms.HiddenInput)


class NewQuizForm(HouseRulesForm):
    deck = forms.ModelChoiceField(
        Deck.objects.all(), label=_("Deck"), to_field_name="slug", empty_label=None
    )
