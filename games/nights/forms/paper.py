from django import forms
from django.utils.translation import gettext_lazy as _

from decks.printing import Paper

MOST_COPIES = 100


class PaperForm(forms.Form):
    paper = forms.TypedChoiceField(
        label=_("Paper"),
        choices=[(Paper.A4, "A4"), (Paper.LETTER, "Letter")],
        coerce=Paper,
        widget=forms.RadioSelect,
    )
    teams = forms.IntegerField(label=_("Teams on paper"), min_value=1, max_value=MOST_COPIES)
