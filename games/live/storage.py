"""The log's SQL. A busy game runs it a hundred times a second; the ORM would triple its cost."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, fields
from datetime import UTC, datetime
from typing import Any, NamedTuple

from django.db import connection

from decks.chunking import ROWS_A_QUERY, chunks
from games.live.database import SHARED
from games.models import Event, Game, plays
from games.rules.game import Play

EVENTS, GAMES = Event._meta.db_table, Game._meta.db_table
ROWS_A_STATEMENT = 120  # an old SQLite takes 999 values
ROWS_A_FETCH = 2000
BELL = "dilim_games"
# PostgreSQL rings it at the commit.
RINGING = f"RETURNING pg_notify('{BELL}', code || ' ' || version)" if SHARED else ""


class Row(NamedTuple):
    """Its fields are the columns of an Event."""

    game_id: int
    sequence: int
    format: int
    type: str
    body: str
    sender: str
    command_id: str
    at: datetime


class Head(NamedTuple):
    """What a game's own row says of its log."""

    game_id: int
    version: int
    phase: str | None  # None leaves it as it is
    deadline: datetime | None
    active_at: datetime


class Extent(NamedTuple):
    """How far a log goes, and when its names were last taken out."""

    version: int
    purged_at: datetime | None


def extents(games: Iterable[int], *, lock: bool = False) -> dict[int, Extent]:
    """By id. Rows are locked in one order, so that two servers never wait for each other."""
    select = f"SELECT id, version, purged_at FROM {GAMES}"
    # SQLite's transactions lock the whole file.
    locking = " FOR UPDATE" if lock and connection.features.has_select_for_update else ""
    ids, found = sorted(games), {}
    for start in range(0, len(ids), ROWS_A_QUERY):
        some = ids[start : start + ROWS_A_QUERY]
        with connection.cursor() as cursor:
            cursor.execute(
                f"{select} WHERE id IN ({_blanks(len(some))}) ORDER BY id{locking}", some
            )
            for id, version, purged_at in cursor.fetchall():  # SQLite's times come without a zone
                found[id] = Extent(version, purged_at and purged_at.replace(tzinfo=UTC))
    return found


def after(game: Game, version: int) -> Iterator[tuple[int, str, str, str, str]]:
    query = f"SELECT format, type, body, sender, command_id FROM {EVENTS} WHERE game_id = %s"
    with connection.cursor() as cursor:
        cursor.execute(f"{query} AND sequence > %s ORDER BY sequence", [game.pk, version])
        while rows := cursor.fetchmany(ROWS_A_FETCH):
            yield from rows


def append(rows: Sequence[Row], heads: Iterable[Head]) -> None:
    """Many rows to a statement: after each one, this thread waits for its turn in Python again."""
    stored = _as_text if connection.vendor == "sqlite" else lambda moment: moment
    insert = f"INSERT INTO {EVENTS} ({', '.join(Row._fields)}) VALUES "
    update = "SET version = %s, phase = COALESCE(%s, phase), deadline = %s, active_at = %s"
    with connection.cursor() as cursor:
        for some in chunks(rows, size=ROWS_A_STATEMENT):
            blanks = ", ".join([f"({_blanks(len(Row._fields))})"] * len(some))
            values: list[Any] = [value for *row, at in some for value in (*row, stored(at))]
            cursor.execute(insert + blanks, values)
        cursor.executemany(
            f"UPDATE {GAMES} {update} WHERE id = %s {RINGING}",
            [
                (h.version, h.phase, stored(h.deadline), stored(h.active_at), h.game_id)
                for h in heads
            ],
        )


def count(game: Game, changed: Iterable[Play]) -> None:
    plays.Play.objects.bulk_create(
        [plays.Play(game_id=game.pk, **asdict(play)) for play in changed],
        update_conflicts=True,
        unique_fields=["game", "number"],
        update_fields=[each.name for each in fields(Play) if each.name != "number"],
    )


def _as_text(moment: datetime | None) -> str | None:
    """As Django stores a time in SQLite."""
    return str(moment.astimezone(UTC)).removesuffix("+00:00") if moment else None


def _blanks(count: int) -> str:
    return ", ".join(["%s"] * count)
