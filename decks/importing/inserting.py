"""New questions straight into their table. A model object for each would take most of the time."""

import json
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any

from django.db import connection, transaction
from django.db.models import JSONField

from decks.models import Batch, Question

FIELDS = [field for field in Question._meta.concrete_fields if not field.primary_key]
LISTS = {field.name for field in FIELDS if isinstance(field, JSONField)}
TABLE = f"decks_question ({', '.join(connection.ops.quote_name(str(f.column)) for f in FIELDS)})"


class Inserter:
    def __init__(self, batch: Batch) -> None:
        blank = Question(batch=batch, created_by=batch.by)
        self._defaults = {
            field.name: "[]"
            if field.name in LISTS
            else field.get_db_prep_save(field.pre_save(blank, True), connection)
            for field in FIELDS
        }
        # Uids that count up from a random one go to one place of their index, not to every page.
        self._uids, self._numbers = str(uuid.uuid4())[:-6], count()

    def insert(self, questions: Sequence[Mapping[str, Any]]) -> None:
        rows = [self._row(question) for question in questions]
        with transaction.atomic(), connection.cursor() as cursor:
            if connection.vendor == "sqlite":
                marks = ", ".join(["%s"] * len(FIELDS))
                cursor.executemany(f"INSERT INTO {TABLE} VALUES ({marks})", rows)
                return
            with connection.wrap_database_errors, cursor.copy(f"COPY {TABLE} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)

    def _row(self, question: Mapping[str, Any]) -> tuple[Any, ...]:
        row = self._defaults | {"uid": f"{self._uids}{next(self._numbers):06x}"} | dict(question)
        for name in LISTS.intersection(question):
            row[name] = json.dumps(row[name])
        if row["review_by"]:
            row["review_by"] = str(row["review_by"])
        return tuple(row.values())


@contextmanager
def in_a_hurry() -> Iterator[None]:
    """SQLite need not wait for the disk after each step of an unfinished batch.

    Its log is written in order, so the last step, which does wait, makes all of them safe.
    """
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA synchronous=NORMAL")
        cursor.execute("PRAGMA cache_size=-64000")
        try:
            yield
        finally:
            cursor.execute("PRAGMA synchronous=FULL")
