"""Opening a game: the host's page and the API both come here."""

from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from decks.models import Deck
from decks.refusal import Refusal
from games.models import Game, new_code
from games.rules.quiz.state import MOST_SEATS, HouseRules


class HouseRulesForm(forms.Form):
    questions = forms.IntegerField(
        label=_("Number of questions"), min_value=1, max_value=500, required=False
    )
    seconds = forms.IntegerField(label=_("Seconds to answer"), min_value=5, max_value=600)
    surname = forms.BooleanField(label=_("A surname alone will do"), required=False)
    typos = forms.BooleanField(label=_("Small spelling slips pass"), required=False)
    number_tolerance = forms.FloatField(
        label=_("Numbers may be off by (%)"), min_value=0, max_value=100
    )
    seats = forms.IntegerField(min_value=1, max_value=MOST_SEATS, widget=forms.HiddenInput)


class NewQuizForm(HouseRulesForm):
    deck = forms.ModelChoiceField(
        Deck.objects.all(), label=_("Deck"), to_field_name="slug", empty_label=None
    )


def open_quiz(deck: Deck, agreed: dict[str, Any], *, by: User) -> Game:
    """`agreed` comes from a HouseRulesForm. Without a number of questions, the deck sets it."""
    held = deck.questions.playable().count()
    if not held:
        raise Refusal(gettext("%(deck)s has no published questions.") % {"deck": deck})
    questions = agreed["questions"] or min(held, HouseRules.questions)
    if questions > held:
        sentence = ngettext(
            "%(deck)s has only %(count)s published question.",
            "%(deck)s has only %(count)s published questions.",
            held,
        )
        raise Refusal(sentence % {"deck": deck, "count": held})
    rules = asdict(replace(HouseRules(**agreed), questions=questions))
    game = {"kind": "quiz", "rules": rules, "host": by, "deck": deck}
    copied = {"title": deck.name, "own_labels": deck.own_labels}
    while True:
        opened, is_new = Game.objects.get_or_create(code=new_code(), defaults=game | copied)
        if is_new:
            return opened
