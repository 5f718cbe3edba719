from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.models.nights import LONGEST_NAME, Venue
from games.nights.memory import find_venue


class AtVenueForm(forms.Form):
    venue = forms.CharField(
        label=_("Venue"),
        max_length=LONGEST_NAME,
        required=False,
        widget=forms.TextInput({"list": "venues", "autocomplete": "off"}),
    )


class VenueForm(forms.ModelForm[Venue]):
    class Meta:
        model = Venue
        fields = ["name", "memory_days"]

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if find_venue(name) not in (None, self.instance):
            raise ValidationError(gettext("Another venue has that name."))
        return name
