from pathlib import PurePath
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from decks import formats, labels
from decks.importing import Imported, ImportOptions, import_questions
from decks.models import Deck
from decks.models.deck import LONGEST_DECK_NAME, deck_named

NEW_DECK = "new"


class ImportForm(forms.Form):
    file = forms.FileField(
        label=_("File"),
        help_text=_("CSV with a header, Open Trivia DB’s JSON, or Dilim’s own JSON."),
    )
    deck = forms.ChoiceField(label=_("Put the questions in"), required=False)
    name = forms.CharField(
        label=_("Name of the new deck"),
        max_length=LONGEST_DECK_NAME,
        required=False,
        help_text=_("Left empty, it is named after the file."),
    )
    language = forms.ChoiceField(
        label=_("Language"),
        choices=lambda: [("", _("As the file shows")), *labels.language_choices()],
        required=False,
        help_text=_("For rows that name none."),
    )
    category = forms.ChoiceField(
        label=_("Colour"),
        choices=[("", _("None: they stay drafts")), *labels.choices(labels.CATEGORIES)],
        required=False,
        help_text=_("For rows that name none."),
    )
    publish = forms.BooleanField(
        label=_("Publish the new questions"),
        initial=True,
        required=False,
        help_text=_("Only published questions are played or printed."),
    )

    def __init__(self, *args: Any, user: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user
        choices: list[tuple[Any, Any]] = [("", _("The bank only"))]
        if user.has_perm("decks.add_deck"):
            choices.insert(0, (NEW_DECK, _("A new deck")))
        if user.has_perm("decks.change_deck"):
            choices += Deck.objects.values_list("pk", "name")
        self.fields["deck"].choices = choices  # type: ignore[attr-defined]
        self.fields["deck"].initial = choices[0][0]

    def save(self) -> Imported:
        chosen, file = self.cleaned_data, self.cleaned_data["file"]
        options = ImportOptions(
            self._deck(), chosen["language"] or None, chosen["category"], publish=chosen["publish"]
        )
        content = file.read(formats.LARGEST_FILE + 1)
        return import_questions(content, file.name, options, by=self.user)

    def _deck(self) -> Deck | None:
        chosen = self.cleaned_data
        if chosen["deck"] == NEW_DECK:
            return deck_named(chosen["name"] or PurePath(chosen["file"].name).stem)
        return Deck.objects.filter(pk=chosen["deck"]).first() if chosen["deck"] else None
