"""Where the two databases differ in what they hold, and in how Dilim must find it stored."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.db import connection

from dilim.backup.tables import Column, Kind, Row, Table

# An escape that jsonb refuses: NUL, or half of a pair. The others match so as to be stepped over.
ESCAPE = re.compile(
    r"\\ud[89ab]..\\ud[c-f]..|(?P<refused>\\u0000|\\ud[89a-f]..)|\\.", re.IGNORECASE
)
UNESCAPED = re.compile(r"[^\x00-\x7e]+")


@dataclass(frozen=True)
class Misfit:
    table: str
    row: object  # its key
    column: str
    cause: str

    def __str__(self) -> str:
        return f"{self.table}, row {self.row!r}: {self.column} {self.cause}"


@dataclass(frozen=True)
class Rule:
    fitted: Callable[[Any], Any]
    cause: str


def for_sqlite(table: Table, rows: list[Row]) -> list[Row]:
    """It looks into JSON as into text, so a tag is found only with Python's own escapes."""
    columns = list(zip(*rows, strict=True))
    for at, column in enumerate(table.columns):
        if column.kind is Kind.JSON:
            columns[at] = tuple(text and UNESCAPED.sub(_escaped, text) for text in columns[at])
    return list(zip(*columns, strict=True))


def for_postgresql(table: Table, rows: list[Row], misfits: list[Misfit]) -> list[Row]:
    """The nearest that it takes. SQLite checks neither lengths nor ranges, and holds a NUL."""
    columns = list(zip(*rows, strict=True))
    keys = columns[[column.name for column in table.columns].index(table.key)]
    for at, column in enumerate(table.columns):
        for rule in _broken_rules(column, [value for value in columns[at] if value]):
            fitted = tuple(value and rule.fitted(value) for value in columns[at])
            changed = (k for k, a, b in zip(keys, columns[at], fitted, strict=True) if a != b)
            misfits += [Misfit(table.name, key, column.name, rule.cause) for key in changed]
            columns[at] = fitted
    return list(zip(*columns, strict=True))


def _broken_rules(column: Column, values: list[Any]) -> Iterator[Rule]:
    """A look at the whole column spares nearly all rows a look of their own."""
    if not values:
        return
    if column.kind is Kind.JSON and re.search(r"\\u(0000|[dD])", "".join(values)):
        yield Rule(partial(ESCAPE.sub, _allowed), "has a NUL or half of a character")
    if column.kind is Kind.TEXT and "\0" in "".join(values):
        yield Rule(lambda text: text.replace("\0", "\ufffd"), "has a NUL character")
    if (longest := _longest(column)) and max(map(len, values)) > longest:
        yield Rule(lambda text: text[:longest], f"is longer than {longest} characters")
    if column.kind is Kind.INTEGER:
        least, most = connection.ops.integer_field_range(column.field.get_internal_type())
        if min(values) < least or max(values) > most:
            yield Rule(lambda n: max(least, min(n, most)), f"is not between {least} and {most}")


def _longest(column: Column) -> int | None:
    """A text field's limit is only its form's."""
    is_limited = column.kind is Kind.TEXT and column.field.get_internal_type() != "TextField"
    return column.field.max_length if is_limited else None


def _escaped(letters: re.Match[str]) -> str:
    return json.dumps(letters[0])[1:-1]


def _allowed(escape: re.Match[str]) -> str:
    return r"\ufffd" if escape["refused"] else escape[0]
