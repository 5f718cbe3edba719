from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from decks.admin.fields import LinesField, offer_languages
from decks.models import Deck, Question

ONE_TO_A_LINE = _("One to a line.")


class QuestionForm(forms.ModelForm[Question]):
    accept = LinesField(label=_("Also accept"), help_text=_("Other right answers, one to a line."))
    reject = LinesField(label=_("Never accept"), help_text=_("Near misses, one to a line."))
    distractors = LinesField(label=_("Wrong options"), help_text=ONE_TO_A_LINE)
    tags = LinesField(label=_("Tags"), help_text=ONE_TO_A_LINE)
    decks = forms.ModelMultipleChoiceField(
        Deck.objects.all(), label=_("Decks"), required=False, widget=forms.CheckboxSelectMultiple
    )
    # The revision that the editor saw, so that a save never undoes a colleague's unseen.
    seen = forms.IntegerField(required=False, widget=forms.HiddenInput)

    class Meta:
        widgets = {"text": forms.Textarea({"rows": 3}), "note": forms.Textarea({"rows": 2})}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        offer_languages(self)
        if self.instance.pk:
            self.initial.update(decks=self.instance.decks.all(), seen=self.instance.revision)

    def clean(self) -> dict[str, Any] | None:
        seen = self.cleaned_data.get("seen")
        if self.instance.pk and seen and seen != self.instance.revision:
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["seen"] = self.instance.revision
            sentence = gettext(
                "Someone else changed this question while you had it open. It now reads "
                "“%(text)s”, with the answer “%(answer)s”. Save again to replace their version."
            )
            raise forms.ValidationError(sentence % vars(self.instance))
        return super().clean()
