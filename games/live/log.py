"""A game's event log: replayed into a scene, and added to under the game's lock."""

from collections import ChainMap
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, fields
from datetime import datetime
from random import SystemRandom

import msgspec
from django.db import transaction
from django.utils import timezone

from decks.locks import right_of_way
from games.kinds import kind_named
from games.live.scene import Scene
from games.models import Event, Game, plays
from games.rules.clock import Outage
from games.rules.game import SERVER, Play, Reach, Refusal, Role, Viewer, World

FORMAT = 1
DICE = SystemRandom()

# The first event of a command that was carried out, or why it was not.
Outcome = object | Refusal


class NotStored:
    """The outcome of an order whose batch failed. Nothing changed, so it may be sent again."""


@dataclass(frozen=True)
class Order:
    sender: Viewer
    command: object
    id: str = ""
    # When it arrived: waiting for the database must not make an answer late.
    at: datetime = field(default_factory=timezone.now)
    version: int | None = None  # a computer's order holds only for the version that it saw


@dataclass(frozen=True)
class News:
    reach: Reach
    sender: str


class Log:
    """Use it from one thread at a time."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._kind = kind_named(game.kind)
        self.rules = self._kind.rules
        house_rules: object = msgspec.convert(game.rules, self.rules.house_rules)
        self.scene = Scene(game.kind, self.rules, self.rules.begin(house_rules))
        self._names = {event: name for name, event in self.rules.events.items()}
        self._receipts: dict[tuple[str, str], object] = {}
        self._news: set[News] = set()

    def take_news(self) -> set[News]:
        news, self._news = self._news, set()
        return news

    def catch_up(self) -> None:
        unseen = self.game.events.filter(sequence__gt=self.scene.version).order_by("sequence")
        for row in unseen.iterator():
            if row.format > FORMAT:
                raise ValueError(f"Game {self.game} was played on a newer release of Dilim.")
            event: object = msgspec.convert(row.body, self.rules.events[row.type])
            self.scene = self.scene.after(event)
            self._note(row, event)

    def commit(self, orders: Sequence[Order]) -> list[Outcome]:
        """Decide the orders in turn and store all their events, or raise and change nothing."""
        with right_of_way(), transaction.atomic():
            game = Game.objects.select_for_update().get(pk=self.game.pk)
            if game.version > self.scene.version:
                self.catch_up()
            draft = Draft(self.scene, ChainMap({}, self._receipts), self._kind.box(game))
            outcomes = [draft.decide(order) for order in orders]
            rows = [self._row(*entry) for entry in draft.entries]
            if rows:
                self._store(rows, draft.scene)
            if draft.plays and not game.rehearsal:
                self._count(draft.plays.values())
        self.scene = draft.scene
        for row, (_order, _sequence, event) in zip(rows, draft.entries, strict=True):
            self._note(row, event)
        return outcomes

    def _row(self, order: Order, sequence: int, event: object) -> Event:
        return Event(
            game_id=self.game.pk,
            sequence=sequence,
            format=FORMAT,
            type=self._names[type(event)],
            body=msgspec.to_builtins(event),
            sender=str(order.sender),
            command_id=order.id,
            at=order.at,
        )

    def _store(self, rows: list[Event], scene: Scene) -> None:
        Event.objects.bulk_create(rows)
        Game.objects.filter(pk=self.game.pk).update(
            version=scene.version,
            phase=scene.shared(Role.AUDIENCE)["phase"],
            deadline=scene.deadline,
            active_at=rows[-1].at,
        )

    def _count(self, changed: Iterable[Play]) -> None:
        plays.Play.objects.bulk_create(
            [plays.Play(game_id=self.game.pk, **asdict(play)) for play in changed],
            update_conflicts=True,
            unique_fields=["game", "number"],
            update_fields=[each.name for each in fields(Play) if each.name != "number"],
        )

    def _note(self, row: Event, event: object) -> None:
        if row.command_id:
            self._receipts.setdefault((row.sender, row.command_id), event)
        self._news.add(News(self.rules.reach(event), row.sender))


@dataclass
class Draft:
    """A batch that is decided, and not stored yet."""

    scene: Scene
    receipts: ChainMap[tuple[str, str], object]
    box: object
    entries: list[tuple[Order, int, object]] = field(default_factory=list)
    plays: dict[int, Play] = field(default_factory=dict)

    def decide(self, order: Order) -> Outcome:
        receipt = (str(order.sender), order.id)
        if order.id and receipt in self.receipts:
            return self.receipts[receipt]
        if order.version not in (None, self.scene.version):
            return Refusal.WRONG_PHASE
        world = World(order.at, DICE, self.box)
        events = self.scene.rules.decide(self.scene.state, order.sender, order.command, world)
        if isinstance(events, Refusal):
            return events
        for event in events:
            self.scene = self.scene.after(event)
            self.entries.append((order, self.scene.version, event))
            for play in self.scene.rules.plays(self.scene.state, event):
                self.plays[play.number] = play
        self.receipts[receipt] = events[0]
        return events[0]


def pause_after_outage() -> None:
    """At start-up: a clock that ran when the server went stops at the game's last event."""
    for game in Game.objects.exclude(deadline=None):
        since = game.events.latest("sequence").at
        Log(game).commit([Order(SERVER, Outage(since))])
