"""What the admin's own pages share."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast
from urllib.parse import urlencode

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.html import format_html

from accounts.models import User
from decks.models import Question
from decks.roles import Role

View = Callable[..., HttpResponse]


def user_of(request: HttpRequest) -> User:
    """The admin lets nobody else in."""
    return cast(User, request.user)


def only_for(role: Role, view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, **parts: Any) -> HttpResponse:
        if not role(user_of(request)):
            raise PermissionDenied
        return view(request, **parts)

    return admin.site.admin_view(guarded)


def page(request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
    context |= admin.site.each_context(request) | {"title": title}
    return render(request, f"admin/decks/{template}.html", context)


def paged(request: HttpRequest, things: Any, size: int) -> Page[Any]:
    return Paginator(things, size).get_page(request.GET.get("p"))


def visible_question(request: HttpRequest, pk: int) -> Question:
    return get_object_or_404(Question.objects.visible_to(user_of(request)), pk=pk)


def may_change(request: HttpRequest, question: Question) -> bool:
    return Question.objects.editable_by(user_of(request)).filter(pk=question.pk).exists()


def list_address(**filters: object) -> str:
    return f"{reverse('admin:decks_question_changelist')}?{urlencode(filters)}"


def with_link(sentence: object, address: str, label: object) -> str:
    """For a message."""
    return format_html('{} <a href="{}">{}</a>', sentence, address, label)


def number_in(value: str | None) -> int:
    """From an address or a form; 0, which nothing has, where it is no number of ours."""
    return int(value) if value and value.isdecimal() and len(value) < 16 else 0
