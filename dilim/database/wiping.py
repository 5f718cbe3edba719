"""A deleted row is still in the database's files, until they are written anew."""

from django.db import connection

from decks.locks import right_of_way
from decks.refusal import Refusal


def wipe_deleted() -> None:
    """PostgreSQL only marks their room as free: more would lock out the running games."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("VACUUM games_event, games_outcome, games_play, games_settled")
            return
        with right_of_way():  # games wait for this lock without a limit, but not for SQLite's
            cursor.execute("VACUUM")
            is_held_up, *_ = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    if is_held_up:
        raise Refusal(
            "It is purged, but a backup or another long reader keeps the old bytes in the file. "
            "Run this again when that has ended."
        )
