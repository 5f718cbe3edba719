from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from decks.form_fields import TEXT_FIELDS, CellListField, offer_languages
from decks.formats.choices import needs_choices
from decks.models import Deck, Question


class RowForm(forms.ModelForm[Question]):
    """One row of the grid."""

    accept = CellListField(label=_("Also accept"))
    distractors = CellListField(label=_("Wrong options"))
    deck = forms.ModelChoiceField(Deck.objects.all(), label=_("Deck"), required=False)

    class Meta:
        model = Question
        # In the order of the grid's cells.
        fields = [
            *("text", "answer", "category", "difficulty", "language", "deck"),
            *("accept", "distractors", "note"),
        ]
        field_classes = TEXT_FIELDS

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        offer_languages(self)

    def clean(self) -> None:
        text, answer = (self.cleaned_data.get(name, "") for name in ("text", "answer"))
        options = self.cleaned_data.get("distractors", [])
        self.instance.needs_choices = needs_choices(text, answer, options)
