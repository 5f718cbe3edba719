"""Knowing an outage, which is a time when no process at all could serve the games.

On PostgreSQL each process holds a shared lock on the connection that it writes with. Whoever opens
that connection and finds nobody holding the lock stops the clocks, before any deadline can fire.
"""

import logging
from datetime import datetime, timedelta
from typing import Any

from django.db import connection
from django.utils import timezone

from games.live.database import OUTAGES, SHARED
from games.live.log import Log, Order
from games.models import Game
from games.rules.clock import Outage
from games.rules.game import SERVER

ON_DUTY, DOOR = 0x44696C696D00, 0x44696C696D01  # the locks' keys, which begin "Dilim"
# A process that is frozen or cut off loses its connection after this, and with it all its locks.
LEASE = "10s"
# After a shorter outage only those clocks stop that leave a phone less than this to come back.
MOMENT = timedelta(seconds=5)

logger = logging.getLogger(__name__)


class Duty:
    """Its methods run on the thread that writes."""

    def __init__(self) -> None:
        self.session = 0  # PostgreSQL's number for the connection that holds the lock
        self._holder: object = None
        self._served_at: datetime | None = None

    def take_up(self) -> None:
        """Before each write. It costs nothing while the connection lasts."""
        if SHARED and (self._holder is None or self._holder is not connection.connection):
            self._join_the_others()
        elif self._served_at is None:
            stop_the_clocks()
        else:
            return
        self._served_at = timezone.now()

    def renew(self) -> None:
        self.take_up()
        if SHARED:
            _ask("1")
            self._served_at = timezone.now()

    def _join_the_others(self) -> None:
        for limit in ("idle_session_timeout", "idle_in_transaction_session_timeout"):
            _ask("set_config(%s, %s, false)", limit, LEASE)
        _ask("pg_advisory_lock(%s)", DOOR)  # an error closes the connection, and so unlocks it
        if _ask("pg_try_advisory_lock(%s)", ON_DUTY):
            _ask("pg_advisory_unlock(%s)", ON_DUTY)
            now = timezone.now()
            was_brief = self._served_at and now - self._served_at < MOMENT
            stop_the_clocks(due_before=now + MOMENT if was_brief else None)
        _ask("pg_advisory_lock_shared(%s)", ON_DUTY)
        _ask("pg_advisory_unlock(%s)", DOOR)
        self.session, self._holder = _ask("pg_backend_pid()"), connection.connection


def _ask(expression: str, *values: str | int) -> Any:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {expression}", values)
        return cursor.fetchone()[0]


def stop_the_clocks(due_before: datetime | None = None) -> None:
    """Each at its game's last event, which is when that game is last known to have run."""
    running = Game.objects.exclude(deadline=None)
    for game in running.filter(deadline__lt=due_before) if due_before else running:
        try:
            _stop_clock(game, due_before)
        except OUTAGES:
            raise
        except Exception:  # one game at fault must not keep all others from being served
            logger.exception("Game %s cannot be paused.", game)


def _stop_clock(game: Game, due_before: datetime | None) -> None:
    log = Log(game)
    log.catch_up()
    deadline = log.scene.deadline  # the row's may be a computer's turn instead
    if due_before is None or (deadline and deadline < due_before):
        log.commit([Order(SERVER, Outage(game.events.latest("sequence").at))])
