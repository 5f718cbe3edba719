"""The bank's fixed words in the reader's language."""

from collections.abc import Mapping
from functools import cache

from babel import Locale
from django.conf import settings
from django.utils.text import format_lazy
from django.utils.translation import get_language, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrPromise

from decks.checks import Check
from decks.likeness import Likeness
from decks.sorting import sort_key
from decks.terms import CARD_ROOM, Category, Difficulty, Kind, Status

NO_COLOUR = "none"  # in the question list's address, where "" means any colour

CATEGORIES: dict[str, StrPromise] = {
    Category.GEOGRAPHY: _("Geography"),
    Category.ENTERTAINMENT: _("Entertainment"),
    Category.HISTORY: pgettext_lazy("category", "History"),  # the admin has its own "History"
    Category.ARTS: _("Arts & Literature"),
    Category.SCIENCE: _("Science & Nature"),
    Category.SPORTS: _("Sports & Leisure"),
}
HUES: dict[str, StrPromise] = {
    Category.GEOGRAPHY: _("blue"),
    Category.ENTERTAINMENT: _("pink"),
    Category.HISTORY: _("yellow"),
    Category.ARTS: _("brown"),
    Category.SCIENCE: _("green"),
    Category.SPORTS: _("orange"),
}
DIFFICULTIES: dict[str, StrPromise] = {
    Difficulty.EASY: _("Easy"),
    Difficulty.MEDIUM: _("Medium"),
    Difficulty.HARD: _("Hard"),
}
STATUSES: dict[str, StrPromise] = {
    Status.DRAFT: _("Draft"),
    Status.REVIEW: _("In review"),
    Status.PUBLISHED: _("Published"),
    Status.RETIRED: _("Retired"),
}
KINDS: dict[str, StrPromise] = {
    Kind.TEXT: _("Text"),
    Kind.PERSON: _("Person"),
    Kind.NUMBER: _("Number"),
    Kind.YEAR: _("Year"),
    Kind.DATE: _("Date"),
    Kind.LIST: _("List"),
}
# A check's short name, and what to do about it.
CHECKS: dict[str, tuple[StrPromise, StrPromise]] = {
    Check.ANSWER_IN_TEXT: (_("Gives its answer away"), _("The answer stands in the question.")),
    Check.TOO_LONG: (
        _("Too long for a card"),
        format_lazy(_("A card has room for about {count} characters a question."), count=CARD_ROOM),
    ),
    Check.NO_OPTIONS: (
        _("Lacks its options"),
        _("It points at options. Give wrong options and tick “needs its options”, or reword it."),
    ),
    Check.WILL_DATE: (
        _("Will date"),
        _("This fact may change. Name the year, or set a date to check it again."),
    ),
    Check.OPTION_IS_ANSWER: (
        _("A wrong option is right"),
        _("One of the wrong options equals the answer or an accepted one."),
    ),
    Check.OTHER_LANGUAGE: (
        _("In another language"),
        _("The text does not seem to be in the language that is set for it."),
    ),
}
LIKENESSES: dict[str, StrPromise] = {
    Likeness.REWORDED: _("Seems to ask the same"),
    Likeness.TURNED_ROUND: _("Question and answer turned round"),
    Likeness.OTHER_ANSWER: _("The same question with another answer"),
}


def choices(labels: dict[str, StrPromise]) -> list[tuple[str, StrPromise]]:
    """With plain strings as keys, so that migrations do not import the enums."""
    return [(str(key), label) for key, label in labels.items()]


def colour_name(category: str, own_labels: Mapping[str, str]) -> str:
    """A deck's own name for the colour, or else the usual one."""
    return str(own_labels.get(category) or CATEGORIES[category])


def language_name(code: str) -> str:
    return str(Locale.parse(get_language() or "en", sep="-").languages.get(code) or code)


def is_language(code: str) -> bool:
    return code in Locale("en").languages


def language_choices() -> list[tuple[str, str]]:
    """The site's own languages, then every other that has a two-letter code."""
    return _language_choices(get_language())


@cache
def _language_choices(reader: str) -> list[tuple[str, str]]:
    own = [code for code, _name in settings.LANGUAGES]
    known = map(str, Locale("en").languages)
    others = [code for code in known if len(code) == 2 and code not in own]
    others.sort(key=lambda code: sort_key(language_name(code), reader))
    return [(code, language_name(code)) for code in own + others]
