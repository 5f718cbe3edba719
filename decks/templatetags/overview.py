"""The state of the bank and of a deck, in the admin's templates."""

from typing import Any

from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from decks import labels, roles
from decks.admin.pages import list_address, user_of
from decks.attention import NEEDS
from decks.dealing.meter import meter
from decks.holdings import Holdings, holdings
from decks.models import Deck, Pair, Question
from decks.templatetags.bank import colour_tag
from decks.terms import Category, Difficulty, Status

register = template.Library()


@register.filter
def role(user: User, name: str) -> bool:
    """`user|role:"deals"` asks `decks.roles`."""
    return bool(getattr(roles, name)(user))


@register.filter
def ticked(request: HttpRequest) -> list[str]:
    return request.POST.getlist("_selected_action")


@register.simple_tag
def places(request: HttpRequest) -> list[tuple[str, str, bool]]:
    """The main menu: each name, its address, and whether we are there."""
    menu = [
        (_("The bank"), "admin:index", roles.is_staff),
        (_("Write"), "bank:grid", roles.is_writer),
        (_("Review"), "bank:queue", roles.is_editor),
        (_("Questions"), "admin:decks_question_changelist", roles.reads_questions),
        (_("Decks"), "admin:decks_deck_changelist", roles.prints),
        (_("Print"), "printing:studio", roles.prints),
        (_("From play"), "feedback:rulings", roles.is_editor),
        (_("Imports"), "admin:decks_batch_changelist", roles.imports),
    ]
    open_to = [(name, reverse(view)) for name, view, role in menu if role(user_of(request))]
    here = max((a for _name, a in open_to if request.path.startswith(a)), key=len, default="")
    return [(name, address, address == here) for name, address in open_to]


@register.simple_tag
def needs(user: User) -> list[tuple[object, int, str]]:
    """Each with its count, and the address of the list that it counts."""
    questions = Question.objects.visible_to(user)
    counted: list[tuple[object, int, str]] = [
        (need.label, need.narrow(questions).count(), list_address(need=name))
        for name, need in NEEDS.items()
    ]
    if roles.is_editor(user):
        pairs = Pair.objects.open().count()
        counted.append((_("Possible duplicates"), pairs, reverse("bank:duplicates")))
    return counted


@register.inclusion_tag("admin/decks/deck/meter.html")
def deck_meter(deck: Deck) -> dict[str, Any]:
    return {"deck": deck, "meter": meter(deck)}


@register.inclusion_tag("admin/decks/holdings.html")
def holdings_tables(user: User, deck: Deck | None = None) -> dict[str, Any]:
    questions = Question.objects.visible_to(user)
    questions = questions.filter(decks=deck) if deck else questions
    tables = [_table(language, held, deck) for language, held in holdings(questions).items()]
    return {"tables": tables, "difficulties": labels.DIFFICULTIES.values()}


def _table(language: str, held: Holdings, deck: Deck | None) -> dict[str, Any]:
    scope = {"language": language} | ({"decks__id__exact": str(deck.pk)} if deck else {})
    colours = [*Category, ""] if held.waiting[""] else [*Category]
    rows = [
        (colour_tag(colour, deck.own_labels if deck else None), _cells(held, colour, scope))
        for colour in colours
    ]
    return {"language": labels.language_name(language), "rows": rows}


def _cells(held: Holdings, colour: str, scope: dict[str, str]) -> list[tuple[int, str]]:
    """Each count, with the address of the list that it counts."""
    scope = scope | {"category": colour or labels.NO_COLOUR}
    published = scope | {"status__exact": Status.PUBLISHED}
    cells = [(held.published[colour, d], published | {"difficulty__exact": d}) for d in Difficulty]
    cells.append((sum(count for count, _filters in cells), published))
    cells.append((held.waiting[colour], scope | {"status__in": f"{Status.DRAFT},{Status.REVIEW}"}))
    return [(count, list_address(**filters)) for count, filters in cells]
