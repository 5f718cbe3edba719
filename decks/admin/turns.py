"""A form that is sent has the bank to itself, from the look at what is stored to the write."""

from contextlib import AbstractContextManager, nullcontext
from typing import Any, TypeVar

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest, HttpResponse

from decks.locks import serial_transaction

M = TypeVar("M", bound=Model)


def turn_of(request: HttpRequest) -> AbstractContextManager[None]:
    return serial_transaction() if request.method == "POST" else nullcontext()


class TurnTakingAdmin(admin.ModelAdmin[M]):
    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        with turn_of(request):
            return super().changeform_view(request, *args, **kwargs)

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        with turn_of(request):
            return super().delete_view(request, *args, **kwargs)
