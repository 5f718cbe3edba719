"""The bank in templates: a colour's tag, and the table of what is held."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from decks import labels
from decks.holdings import Holdings, holdings
from decks.look import slice_svg
from decks.models import Deck, Question
from decks.terms import Category, Difficulty, Status

register = template.Library()


@register.simple_tag
def categories() -> list[Category]:
    return list(Category)


@register.simple_tag
def colour_slice(category: str) -> SafeString:
    return mark_safe(slice_svg(Category(category)))


@register.simple_tag
def colour_tag(category: str, own_labels: Mapping[str, str] | None = None) -> SafeString:
    """A colour never stands alone: here with its shape and its name."""
    if not category:
        return format_html('<span class="colour none">{}</span>', _("No colour yet"))
    label = labels.colour_name(category, own_labels or {})
    return format_html('<span class="colour">{}{}</span>', colour_slice(category), label)


@register.inclusion_tag("admin/decks/holdings.html")
def holdings_tables(deck: Deck | None = None) -> dict[str, Any]:
    questions = deck.questions.all() if deck else Question.objects.all()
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
    questions = reverse("admin:decks_question_changelist")
    return [(count, f"{questions}?{urlencode(filters)}") for count, filters in cells]
