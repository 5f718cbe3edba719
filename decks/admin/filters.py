"""Filters of the question list. Their parameters are the fields' own names."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from decks import labels
from decks.models import Question

Choices = Iterable[tuple[str, StrOrPromise]]


class ColourFilter(admin.SimpleListFilter):
    title = _("colour")
    parameter_name = "category"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        return [*labels.choices(labels.CATEGORIES), (labels.NO_COLOUR, _("No colour yet"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Question]) -> QuerySet[Question]:
        if not (colour := self.value()):
            return queryset
        return queryset.filter(category="" if colour == labels.NO_COLOUR else colour)


class LanguageFilter(admin.SimpleListFilter):
    title = _("language")
    parameter_name = "language"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Choices:
        codes = Question.objects.order_by("language").values_list("language", flat=True).distinct()
        return [(code, labels.language_name(code)) for code in codes]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Question]) -> QuerySet[Question]:
        return queryset.filter(language=self.value()) if self.value() else queryset
