"""Form fields that the bank's pages share."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from decks import labels
from decks.terms import LONGEST_ANSWER


class LinesField(forms.CharField):
    """A list of texts, typed one to a line."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, widget=forms.Textarea({"rows": 3}), **options)

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        lines = _lines(super().clean(value))
        if any(len(line) > LONGEST_ANSWER for line in lines):
            sentence = _("Keep each line within %(count)s characters.")
            raise ValidationError(sentence % {"count": LONGEST_ANSWER})
        return lines

    def has_changed(self, initial: Any, data: Any) -> bool:
        return (initial or []) != _lines(data or "")


def _lines(text: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, text.splitlines()))))


def offer_languages(form: forms.BaseForm) -> None:
    """Turn the form's `language` into a list, which also holds a rare code that was imported."""
    if field := form.fields.get("language"):
        choices = dict(labels.language_choices())
        if stored := form.initial.get("language"):
            choices.setdefault(stored, labels.language_name(stored))
        form.fields["language"] = forms.ChoiceField(label=field.label, choices=choices.items())
