"""What one can come to do, for the front page and the admin's first page."""

from dataclasses import dataclass

from django import template
from django.contrib.auth.models import AnonymousUser
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrPromise

from accounts.models import User
from decks import roles

register = template.Library()


@dataclass(frozen=True)
class Way:
    picture: str
    view: str
    title: StrPromise
    about: StrPromise
    role: roles.Role | None = None


WAYS = {
    "play": [
        Way(
            "quiz",
            "quiz:new",
            _("Host a quiz"),
            _("Pick a deck and agree the rules. Players answer on their phones."),
        ),
        Way(
            "night",
            "nights:plans",
            _("Plan a quiz night"),
            _("Rounds, paper teams and a season table for your venue."),
        ),
        Way(
            "wedge",
            "wedge:new",
            _("Play the wedge game"),
            _("Win all six colours: round one table, on a TV, or far apart."),
        ),
        Way(
            "ludo",
            "ludo:new",
            _("Play Kızma Birader"),
            _("Ludo against friends or the computer. No account needed."),
        ),
    ],
    "make": [
        Way(
            "write",
            "bank:grid",
            _("Write questions"),
            _("Type them row by row, and see at once what is wrong or doubled."),
            roles.is_writer,
        ),
        Way(
            "import",
            "admin:decks_batch_add",
            _("Import questions"),
            _("From a spreadsheet, pasted text, Kahoot, Moodle or Anki."),
            roles.imports,
        ),
        Way(
            "print",
            "printing:studio",
            _("Print cards and boards"),
            _("A whole boxed game, from a home printer."),
            roles.prints,
        ),
    ],
}


@register.simple_tag
def ways_to(purpose: str, user: User | AnonymousUser) -> list[Way]:
    """A stranger sees them all, and logs in on the way."""
    if not isinstance(user, User):
        return WAYS[purpose]
    return [way for way in WAYS[purpose] if way.role is None or way.role(user)]


@register.simple_tag
def is_first_visit() -> bool:
    return not User.objects.exclude(last_login=None).exists()
