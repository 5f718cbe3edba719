"""A question as a file gives it, whatever the format."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar

from decks.formats import limits
from decks.formats.faults import Cause, Fault, Place, Unreadable
from decks.formats.fields import FIELDS, join_list, read_fields

T = TypeVar("T")
# A reader's values by our field names. It may add `attachment`, and `remarks`, which are causes.
Named = dict[str, Any]


class Attachment(NamedTuple):
    name: str
    read: Callable[[], bytes]


class Row(NamedTuple):
    place: Place
    # Checked values by the names in `fields.FIELDS`. What the file does not mention is absent,
    # so that an update leaves it as it is.
    values: dict[str, Any]
    attachment: Attachment | None = None


@dataclass(frozen=True)
class Told:
    """What the user has said about a file."""

    name: str = ""
    language: str | None = None
    columns: tuple[str, ...] | None = None  # a sheet's, as in `sheets.columns.MEANINGS`
    answers: str | None = None  # a `sheets.options.Naming`


@dataclass(frozen=True)
class Preview:
    """A sheet's first lines, and what its columns are taken for."""

    header: list[str]
    meanings: list[str]
    lines: list[list[str]]


@dataclass
class Reading:
    format: str
    rows: list[Row] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    notices: list[Fault] = field(default_factory=list)
    # For rows that have none, where the file as a whole shows it
    language: str | None = None
    category: str = ""
    preview: Preview | None = None
    deck: Any = None  # a `readers.deck_file.PackedDeck`
    deck_picture: Attachment | None = None

    def add(
        self,
        records: Iterable[tuple[Place, T]],
        name: Callable[[T], Named],
        cells: Callable[[T], Mapping[str, str]] | None = None,
    ) -> None:
        """Make each record a row or a fault. `cells` gives a faulty one as it stood."""
        for place, record in records:
            named: Named = {}
            try:
                named = name(record)
                self.rows.append(Row(place, read_fields(named), named.get("attachment")))
                if "remarks" in named:
                    self.notices += [Fault(cause, place=place) for cause in named["remarks"]]
            except Unreadable as error:
                stood = cells(record) if cells else error.fault.cells or as_cells(named)
                self.faults.append(replace(error.fault, place=place, cells=stood))
            if len(self.rows) + len(self.faults) > limits.ROWS:
                raise Unreadable(Cause.TOO_MANY_ROWS, most=limits.ROWS)


def as_cells(named: Named) -> dict[str, str]:
    return {
        name: join_list(map(str, value)) if isinstance(value, list) else str(value)
        for name, value in named.items()
        if name in FIELDS and value
    }


def right_and_wrong(right: list[str], wrong: list[str]) -> Named:
    """Of a question with options. Of several right ones, each will do."""
    named: Named = {"answer": right[0] if right else "", "distractors": wrong, "remarks": []}
    if len(right) > 1:
        named |= {"accept": right[1:], "remarks": [Cause.SEVERAL_RIGHT]}
    return named
