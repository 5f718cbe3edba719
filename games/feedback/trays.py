"""The four lists that wait for an editor."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrPromise

from games.feedback import doubts, reports, rulings
from games.feedback.doubts import Played


class Entry(Protocol):
    @property
    def uid(self) -> str: ...


@dataclass(frozen=True)
class Tray:
    name: str  # of its route and its template
    route: str
    label: StrPromise
    entries: Callable[[Played], Sequence[Entry]]


TRAYS = [
    Tray("rulings", "", _("Suggested answers"), lambda each: rulings.suggestions(each.plays)),
    Tray(
        "reports", "reports/", _("Reported by players"), lambda each: reports.reported(each.plays)
    ),
    Tray("difficulty", "difficulty/", _("Wrong difficulty"), doubts.misjudged),
    Tray("missed", "missed/", _("Missed by good teams"), doubts.missed),
]
