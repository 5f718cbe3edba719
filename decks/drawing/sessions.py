"""Draws, and the sessions that keep them from repeating."""

import re
import secrets
from datetime import timedelta

from django.db.models import F, QuerySet
from django.utils import timezone

from decks.drawing.memory import Memory
from decks.drawing.pile import Pile
from decks.drawing.sieve import Row, Sieve
from decks.models import DrawSession

LIFE = timedelta(hours=6)  # after its last use
TOKEN = re.compile("[0-9a-f]{64}")


class UnknownSession(Exception):
    """It never was, or it has expired."""


def open_session() -> str:
    """Its token, which only names a memory and gives no right to anything."""
    DrawSession.objects.filter(used_at__lt=timezone.now() - LIFE).delete()
    return DrawSession.objects.create(token=secrets.token_hex(32)).token


def reset_session(token: str) -> None:
    if not _store(_session(token), b""):
        raise UnknownSession


def draw(
    rows: QuerySet[Row] | Sieve[Row], count: int, *, token: str = "", at_least: int = 1
) -> list[Row]:
    """Up to `count` of the rows, none of which the token's session has had before.

    Where there are fewer than `at_least`, it gives none and uses none up. The rows come plain,
    without the query's annotations or prefetches.
    """
    sieve = rows if isinstance(rows, Sieve) else Sieve(rows)
    if not token:
        drawn = Pile(sieve, Memory()).take(count)
        return drawn if len(drawn) >= at_least else []
    # No lock is held while drawing: a live game may need it. Whoever is overtaken draws again.
    while session := _session(token).values_list("turn", "memory").first():
        turn, memory = session[0], Memory.unpacked(session[1])
        drawn = Pile(sieve, memory).take(count)
        if len(drawn) < at_least:
            _session(token).update(used_at=timezone.now())
            return []
        if _store(_session(token).filter(turn=turn), memory.packed()):
            return drawn
    raise UnknownSession


def _session(token: str) -> QuerySet[DrawSession]:
    if not TOKEN.fullmatch(token):
        raise UnknownSession
    return DrawSession.objects.filter(token=token, used_at__gte=timezone.now() - LIFE)


def _store(session: QuerySet[DrawSession], memory: bytes) -> bool:
    return bool(session.update(memory=memory, turn=F("turn") + 1, used_at=timezone.now()))
