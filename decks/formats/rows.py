"""A question as a file gives it, whatever the format."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from decks.formats.faults import Fault, Place, Unreadable
from decks.formats.fields import read_fields

T = TypeVar("T")


@dataclass(frozen=True)
class Row:
    place: Place
    # Checked values by the names in `fields.FIELDS`. What the file does not mention is absent,
    # so that an update leaves it as it is.
    values: dict[str, Any]


@dataclass
class Reading:
    format: str
    rows: list[Row] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    notices: list[Fault] = field(default_factory=list)
    language: str | None = None  # where the file itself shows it

    def add(
        self, records: Iterable[tuple[Place, T]], name: Callable[[T], dict[str, object]]
    ) -> None:
        """Make each record a row or a fault; `name` gives its values our field names."""
        for place, record in records:
            try:
                self.rows.append(Row(place, read_fields(name(record))))
            except Unreadable as error:
                self.faults.append(replace(error.fault, place=place))
