from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from decks.admin.fields import offer_languages
from decks.models import Deck
from decks.printing import Flip, Layout, Paper, Sheets


class DeckForm(forms.ModelForm[Deck]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        offer_languages(self)


class DealForm(forms.Form):
    cards = forms.IntegerField(
        label=_("Number of cards"),
        min_value=1,
        required=False,
        widget=forms.NumberInput({"placeholder": _("As many as possible")}),
    )
    afresh = forms.BooleanField(
        label=_("Deal afresh: break up the printed cards too"), required=False
    )


class PrintForm(forms.Form):
    paper = forms.ChoiceField(
        label=_("Paper"), choices=[(Paper.A4, "A4"), (Paper.LETTER, "Letter")]
    )
    sides = forms.ChoiceField(
        label=_("Sides"),
        choices=[
            (Flip.LONG, _("Two-sided, flipped on the long edge")),
            (Flip.SHORT, _("Two-sided, flipped on the short edge")),
            (Layout.FOLD, _("One-sided, to fold and glue")),
        ],
    )

    def sheets(self) -> Sheets:
        paper, sides = Paper(self.cleaned_data["paper"]), self.cleaned_data["sides"]
        return (
            Sheets(paper, Layout.FOLD) if sides == Layout.FOLD else Sheets(paper, flip=Flip(sides))
        )
