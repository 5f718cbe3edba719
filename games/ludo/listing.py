"""The open tables: those that wait for players, and then those that can be watched."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from django.conf import settings
from django.db.models import Prefetch

from games.models import Event, Game
from games.rules.ludo.state import Phase

MOST_SHOWN = 20
MOST_OF_ONE_OPENER = 4
MOST_LOOKED_AT = 500
LOBBY_EVENTS = 100  # the joins are among the first, so a long game's log is not read to its end


@dataclass(frozen=True)
class Listed:
    code: str
    names: list[str]
    free: int | None  # seats; None once it has started
    deck: str


def open_tables() -> list[Listed]:
    if not settings.PUBLIC_TABLES:
        return []
    early = Event.objects.filter(sequence__lte=LOBBY_EVENTS).order_by("sequence")
    joins = early.filter(type__in=["joined", "removed"])
    games = Game.objects.filter(pk__in=list(_chosen())[:MOST_SHOWN]).order_by("-pk")
    tables = map(_listed, games.prefetch_related(Prefetch("events", joins)))
    return sorted((table for table in tables if table.names), key=lambda table: not table.free)


def _chosen() -> Iterator[int]:
    """Nobody can fill the list alone."""
    running = Game.objects.filter(kind="ludo", listed=True, deadline__isnull=False)
    rows = running.order_by("-pk").values_list("pk", "opener", "phase")[:MOST_LOOKED_AT]
    shown = Counter[str]()
    for pk, opener, _phase in sorted(rows, key=lambda row: row[2] != Phase.LOBBY):
        shown[opener] += 1
        if shown[opener] <= MOST_OF_ONE_OPENER:
            yield pk


def _listed(game: Game) -> Listed:
    names: list[str] = []
    for event in game.events.all():
        if event.type == "joined":
            names.append(event.body["name"])
        else:
            del names[event.body["seat"]]
    free = game.rules["seats"] - len(game.rules["bots"]) - len(names)
    return Listed(game.code, names, free if game.phase == Phase.LOBBY else None, game.title)
