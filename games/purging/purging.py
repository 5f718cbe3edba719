"""Each game is purged in a transaction of its own, between which live games get their turn."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from datetime import timedelta

from django.db import connection, transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from decks.chunking import Progress, chunks, unwatched
from decks.folding import fold
from games.models import Event, Game
from games.models.nights import Outcome
from games.models.plays import Matter, Play, Settled
from games.nights.seasons import stand_in_for
from games.purging.scrubbing import scrub

# An unfinished game is running, whatever is asked, if it has had an event since.
LEFT_AFTER = timedelta(days=7)


def old_games(age: timedelta, *, unfinished: bool) -> QuerySet[Game]:
    """By their last event."""
    now, which = timezone.now(), Q(phase="over")
    if unfinished:
        which |= Q(active_at__lt=now - LEFT_AFTER)
    return Game.objects.filter(which, active_at__lt=now - age)


def with_names(games: QuerySet[Game]) -> QuerySet[Game]:
    """A host may rename a team of a game that was purged."""
    return games.filter(Q(purged_at=None) | Q(purged_at__lt=F("active_at")))


def purge_games(games: QuerySet[Game], progress: Progress = unwatched) -> None:
    for number in _one_by_one(games, progress):
        with _locked(games, number) as game:
            if game:
                _reports_of(game).delete()
                game.delete()
    _forget_dismissed_answers()


def purge_names(games: QuerySet[Game], progress: Progress = unwatched) -> None:
    for number in _one_by_one(games, progress):
        with _locked(games, number) as game:
            if game:
                _scrub_log(game)
                _scrub_what_follows(game)
    _forget_dismissed_answers()


def _one_by_one(games: QuerySet[Game], progress: Progress) -> Iterator[int]:
    numbers = list(games.order_by("pk").values_list("pk", flat=True))
    return (number for [number] in chunks(numbers, progress, size=1))


@contextmanager
def _locked(games: QuerySet[Game], number: int) -> Iterator[Game | None]:
    """None for one that somebody has taken up again meanwhile."""
    with transaction.atomic():
        yield games.select_for_update().filter(pk=number).first()


def _scrub_log(game: Game) -> None:
    rows = list(game.events.order_by("sequence").values_list("pk", "type", "body"))
    log = [(type, deepcopy(body)) for _, type, body in rows]
    scrub(log, lambda seat, name: stand_in_for(name) if game.venue_id else f"#{seat + 1}")
    pairs = zip(rows, log, strict=True)
    changed = [(json.dumps(new), number) for (number, _, old), (_, new) in pairs if new != old]
    with connection.cursor() as cursor:
        cursor.executemany(f"UPDATE {Event._meta.db_table} SET body = %s WHERE id = %s", changed)
    game.events.exclude(command_id="").update(command_id="")  # a program may put anything there


def _scrub_what_follows(game: Game) -> None:
    _reports_of(game).delete()
    game.plays.update(ruled_right=[], ruled_wrong=[], reports=[])
    Outcome.objects.filter(game=game).update(version=0, standings=[])  # it is worked out again
    Game.objects.filter(pk=game.pk).update(opener="", purged_at=timezone.now())


def _reports_of(game: Game) -> QuerySet[Settled]:
    return Settled.objects.filter(matter=Matter.REPORT, play__in=game.plays.values("pk"))


def _forget_dismissed_answers() -> None:
    """An editor's "no" to a suggested answer holds its text, and goes with the last such ruling."""
    settled = list(Settled.objects.filter(matter=Matter.RULING).values_list("pk", "uid", "text"))
    ruled = Play.objects.exclude(ruled_right=[], ruled_wrong=[])
    rows = ruled.values_list("uid", "ruled_right", "ruled_wrong")
    left = {(uid, fold(text)) for uid, right, wrong in rows for text in (*right, *wrong)}
    for some in chunks([number for number, uid, text in settled if (uid, text) not in left]):
        Settled.objects.filter(pk__in=some).delete()
