"""The columns of the question list."""

from django.contrib import admin
from django.utils.html import format_html, format_html_join
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from decks import labels
from decks.admin.pages import list_address
from decks.models import Question
from decks.templatetags.bank import colour_tag, status_tag


@admin.display(description=_("question"), ordering="text_order")
def question(question: Question) -> str:
    return Truncator(question.text).chars(200)


@admin.display(description=_("answer"), ordering="answer_order")
def answer(question: Question) -> str:
    return question.answer


@admin.display(description=_("colour"), ordering="category")
def colour(question: Question) -> str:
    return colour_tag(question.category)


@admin.display(description=_("language"), ordering="language")
def language(question: Question) -> str:
    return labels.language_name(question.language)


@admin.display(description=_("status"), ordering="status")
def state(question: Question) -> str:
    """With its warnings and tags."""
    warnings = ((labels.CHECKS[check][0],) for check in question.checks.split())
    tags = ((list_address(tag=tag), tag) for tag in question.tags)
    return format_html(
        '<span class="chips">{}{}{}</span>',
        status_tag(question.status),
        format_html_join("", '<span class="chip warning">{}</span>', warnings),
        format_html_join("", '<a class="chip" href="{}">{}</a>', tags),
    )


COLUMNS = [question, answer, colour, language, "difficulty", state]
