from dataclasses import asdict
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from decks import labels
from decks.reasons import PRESET_NAMES
from decks.templatetags.bank import colour_tag
from decks.terms import Category, Difficulty
from games.nights.programme import LONGEST_ROUND, PlannedRound
from games.quiz.wording import STYLES
from games.rules.clock import FEWEST_SECONDS, MOST_SECONDS
from games.rules.quiz.house_rules import LONGEST_TITLE, Style

KINDS = list(STYLES.items())
MIXED = [("", _("Mixed")), *labels.DIFFICULTIES.items()]
NIGHTS, OWN, HOSTS = "night", "own", "host"  # whose time limit a round has


def colours_field() -> forms.Field:
    return forms.TypedMultipleChoiceField(
        label=_("Colours"),
        choices=lambda: [(colour, colour_tag(colour)) for colour in Category],
        coerce=Category,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one colour.")},
    )


def reveal_field() -> forms.Field:
    return forms.TypedChoiceField(
        label=_("Show the answers"),
        choices=[("question", _("After each question")), ("round", _("After the round"))],
        required=False,
        empty_value=PlannedRound.reveal,
        widget=forms.RadioSelect,
    )


class RoundForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=LONGEST_TITLE, required=False)
    size = forms.IntegerField(label=_("Questions"), min_value=1, max_value=LONGEST_ROUND)
    style = forms.TypedChoiceField(
        label=_("Kind of round"), choices=KINDS, coerce=Style, widget=forms.RadioSelect
    )
    colours = colours_field()
    difficulty = forms.TypedChoiceField(
        label=_("Difficulty"),
        choices=MIXED,
        coerce=Difficulty,
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
    )
    reveal = reveal_field()
    clock = forms.ChoiceField(
        label=_("Time limit"),
        choices=[(NIGHTS, _("As the night")), (OWN, _("Its own")), (HOSTS, _("Left to the host"))],
        widget=forms.RadioSelect,
    )
    seconds = forms.IntegerField(
        label=_("Seconds to answer"),
        min_value=FEWEST_SECONDS,
        max_value=MOST_SECONDS,
        required=False,
    )
    preset = forms.ChoiceField(
        label=_("Which answers count"),
        choices=[("", _("As the night")), *PRESET_NAMES.items()],
        required=False,
        widget=forms.RadioSelect,
    )
    speed_bonus = forms.BooleanField(label=_("A bonus for speed"), required=False)

    @staticmethod
    def showing(part: PlannedRound) -> dict[str, Any]:
        return asdict(part) | {
            "size": part.size or 1,
            "colours": part.colours or list(Category),
            "difficulty": part.difficulty or "",
            "clock": {None: NIGHTS, 0: HOSTS}.get(part.seconds, OWN),
            "seconds": part.seconds or None,
        }

    def clean_colours(self) -> list[Category]:
        chosen = [colour for colour in Category if colour in self.cleaned_data["colours"]]
        return chosen if len(chosen) < len(Category) else []

    def clean_seconds(self) -> int | None:
        clock, seconds = self.cleaned_data.pop("clock", NIGHTS), self.cleaned_data["seconds"]
        if clock == OWN and not seconds:
            raise ValidationError(gettext("Say how many seconds this round has."))
        return {NIGHTS: None, HOSTS: 0}.get(clock, seconds)
