"""The bank's fixed words in the reader's language."""

from collections.abc import Mapping

from babel import Locale
from django.conf import settings
from django.utils.translation import get_language, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrPromise

from decks.folding import fold
from decks.terms import Category, Difficulty, Kind, Status

NO_COLOUR = "none"  # in the question list's address, where "" means any colour

CATEGORIES: dict[str, StrPromise] = {
    Category.GEOGRAPHY: _("Geography"),
    Category.ENTERTAINMENT: _("Entertainment"),
    Category.HISTORY: pgettext_lazy("category", "History"),  # the admin has its own "History"
    Category.ARTS: _("Arts & Literature"),
    Category.SCIENCE: _("Science & Nature"),
    Category.SPORTS: _("Sports & Leisure"),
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


def choices(labels: dict[str, StrPromise]) -> list[tuple[str, StrPromise]]:
    """With plain strings as keys, so that migrations do not import the enums."""
    return [(str(key), label) for key, label in labels.items()]


def colour_name(category: str, own_labels: Mapping[str, str]) -> str:
    """A deck's own name for the colour, or else the usual one."""
    return str(own_labels.get(category) or CATEGORIES[category])


def language_name(code: str) -> str:
    return str(Locale.parse(get_language() or "en", sep="-").languages.get(code) or code)


def language_choices() -> list[tuple[str, str]]:
    """The site's own languages, then every other that has a two-letter code."""
    own = [code for code, _name in settings.LANGUAGES]
    known = map(str, Locale("en").languages)
    others = [code for code in known if len(code) == 2 and code not in own]
    others.sort(key=lambda code: fold(language_name(code)))
    return [(code, language_name(code)) for code in own + others]
