"""Every table of a schema, as its migrations describe it, so that none can be forgotten."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from django.db import connection, models

from dilim.database import schema

Row = tuple[Any, ...]


class Kind(StrEnum):
    """How a column's values are written, whichever database they come from."""

    BOOLEAN = auto()
    INTEGER = auto()
    REAL = auto()
    TEXT = auto()
    BYTES = auto()  # in Base64
    JSON = auto()  # as its text, so that no number or order of keys changes on the way
    TIME = auto()  # 2026-01-31 20:15:00.000123, in UTC; a fraction of 0 is left out
    DATE = auto()


# A time is also a date, so it comes first.
KINDS: list[tuple[Any, Kind]] = [
    (models.BooleanField, Kind.BOOLEAN),
    (models.IntegerField, Kind.INTEGER),
    (models.FloatField, Kind.REAL),
    (models.CharField | models.TextField | models.FileField, Kind.TEXT),
    (models.BinaryField, Kind.BYTES),
    (models.JSONField, Kind.JSON),
    (models.DateTimeField, Kind.TIME),
    (models.DateField, Kind.DATE),
]


@dataclass(frozen=True)
class Column:
    name: str
    null: bool
    field: "models.Field[Any, Any]"  # for a foreign key, the one that it refers to

    @property
    def kind(self) -> Kind:
        for fields, kind in KINDS:
            if isinstance(self.field, fields):
                return kind
        raise TypeError(f"A backup has no way to write {self.field!r} yet.")


@dataclass(frozen=True)
class Table:
    name: str
    key: str
    columns: list[Column]


def tables_at(migrations: Collection[schema.Migration]) -> list[Table]:
    apps = schema.loader().project_state(list(migrations)).apps
    every = (model._meta for model in apps.get_models(include_auto_created=True))
    tables = [
        Table(meta.db_table, str(meta.pk.column), [_column(f) for f in meta.local_concrete_fields])
        for meta in every
        if meta.managed and not meta.proxy
    ]
    return sorted(tables, key=lambda table: table.name)


def quoted(name: str) -> str:
    return connection.ops.quote_name(name)


def _column(field: Any) -> Column:
    target = field
    while target.is_relation:
        target = target.target_field
    return Column(field.column, field.null, target)
