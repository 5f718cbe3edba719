from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from decks.models import Deck
from games.hosting import AnswerRulesForm
from games.nights.forms.round import KINDS, MIXED, colours_field, reveal_field
from games.nights.forms.venue import AtVenueForm
from games.nights.making import RISING
from games.nights.programme import LONGEST_ROUND
from games.quiz.wording import too_long
from games.rules.quiz.house_rules import LONGEST_TITLE, MOST_QUESTIONS, MOST_ROUNDS, Style


class NightForm(AtVenueForm):
    """Its name, its place, and where its questions come from."""

    title = forms.CharField(
        label=_("Name of the night"),
        max_length=LONGEST_TITLE,
        required=False,
        widget=forms.TextInput({"placeholder": _("Quiz night")}),
    )
    decks = forms.ModelMultipleChoiceField(
        Deck.objects.all(),
        label=_("Decks"),
        to_field_name="slug",
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one deck.")},
    )

    def clean_title(self) -> str:
        return self.cleaned_data["title"] or gettext("Quiz night")


class WishForm(NightForm):
    rounds = forms.IntegerField(label=_("Rounds"), min_value=1, max_value=MOST_ROUNDS)
    size = forms.IntegerField(label=_("Questions a round"), min_value=1, max_value=LONGEST_ROUND)
    styles = forms.TypedMultipleChoiceField(
        label=_("Kinds of round"),
        choices=KINDS,
        coerce=Style,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one kind of round.")},
    )
    colours = colours_field()
    themed = forms.BooleanField(label=_("Give each round a colour of its own"), required=False)
    difficulty = forms.ChoiceField(
        label=_("Difficulty"),
        choices=[*MIXED, (RISING, _("Harder as it goes"))],
        required=False,
        widget=forms.RadioSelect,
    )
    reveal = reveal_field()

    def clean(self) -> None:
        given = self.cleaned_data
        if given.get("rounds", 0) * given.get("size", 0) > MOST_QUESTIONS:
            self.add_error("size", too_long())
        if len(given.get("styles", ())) > given.get("rounds", MOST_ROUNDS):
            self.add_error(
                "styles",
                gettext("There are more kinds than rounds. Untick a kind, or add a round."),
            )


class RulesForm(NightForm, AnswerRulesForm):
    timed = forms.BooleanField(label=_("A clock closes each question"), required=False)
    joker = forms.BooleanField(label=_("Joker: each team doubles one round"), required=False)
    speed_bonus = forms.BooleanField(label=_("A bonus for speed in every round"), required=False)
