"""The derived columns of the questions that a large import or an upgrade left without them."""

from django.db import connection

from decks import deriving
from decks.chunking import ROWS_A_QUERY, Progress, chunks
from decks.locks import serial_transaction
from decks.models import Question

COLUMNS = ["checks", "text_key", "answer_key", "text_order", "answer_order"]
# One that was changed meanwhile got them then.
UPDATE = (
    f"UPDATE decks_question SET {', '.join(f'{column} = %s' for column in COLUMNS)} "
    "WHERE id = %s AND revision = %s"
)


def catch_up(progress: Progress) -> None:
    waiting = Question.objects.filter(text_order=b"").order_by("pk").values_list("pk", flat=True)
    for chunk in chunks(list(waiting), progress, ROWS_A_QUERY):
        found = Question.objects.filter(pk__in=chunk).values("pk", "revision", *deriving.SOURCES)
        rows = [[*map(deriving.of_values(q).get, COLUMNS), q["pk"], q["revision"]] for q in found]
        with serial_transaction(), connection.cursor() as cursor:
            cursor.executemany(UPDATE, rows)
