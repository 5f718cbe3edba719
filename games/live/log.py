"""A game's event log: replayed into a scene, and added to under the game's lock."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from random import SystemRandom
from typing import NamedTuple

import msgspec
from django.db import transaction
from django.utils import timezone

from decks.locks import right_of_way
from games.kinds import kind_named
from games.live import storage
from games.live.receipts import Receipts
from games.live.scene import Scene
from games.models import Game
from games.rules.game import Play, Reach, Refusal, Role, Viewer, World

FORMAT = 1
DICE = SystemRandom()
COMPUTER_OVERDUE = 1  # seconds after its pause

# The first event of a command that was carried out, or its receipt, or why it was not.
Outcome = object | Refusal


class NotStored:
    """The outcome of an order whose batch failed. Sent again with its id, it counts once."""


@dataclass(frozen=True)
class Order:
    sender: Viewer
    command: object
    id: str = ""
    # When it arrived: waiting for the database must not make an answer late.
    at: datetime = field(default_factory=timezone.now)
    version: int | None = None  # a computer's order holds only for the version that it saw


class News(NamedTuple):
    reach: Reach
    sender: str


class Log:
    """Use it from one thread at a time."""

    def __init__(self, game: Game) -> None:
        self.game, self.kind = game, kind_named(game.kind)
        self.rules = self.kind.rules
        house_rules: object = msgspec.convert(game.rules, self.rules.house_rules)
        self.scene = Scene(game.kind, self.rules, self.rules.begin(house_rules))
        self.names = {event: name for name, event in self.rules.events.items()}
        self.receipts = Receipts()
        self.written = 0  # the last version that was stored from here
        # The game was deleted or purged, or the database was put back to an earlier time.
        self.is_void = False
        self._news: set[News] = set()

    def take_news(self) -> set[News]:
        news, self._news = self._news, set()
        return news

    @property
    def extent(self) -> storage.Extent:
        return storage.Extent(self.scene.version, self.game.purged_at)

    def follow(self, stored: storage.Extent | None) -> None:
        own = self.extent
        if stored is None or stored.purged_at != own.purged_at or stored.version < own.version:
            self.is_void = True
        elif stored.version > own.version and not self.is_void:
            self.catch_up()

    def catch_up(self) -> None:
        for format, type, body, sender, command_id in storage.after(self.game, self.scene.version):
            if format > FORMAT:
                raise ValueError(f"Game {self.game} was played on a newer release of Dilim.")
            event: object = msgspec.json.decode(body, type=self.rules.events[type])
            self.scene = self.scene.after(event)
            self.receipts.note(sender, command_id, event)
            self._news.add(News(self.rules.reach(event), sender))

    def commit(self, orders: Sequence[Order]) -> list[Outcome]:
        """Decide the orders in turn and store all their events, or raise and change nothing."""
        return commit_together({self: orders}).get(self, [NotStored()] * len(orders))

    def adopt(self, draft: "Draft") -> None:
        self.scene = draft.scene
        if draft.rows:
            self.written = draft.scene.version
        self.receipts.update(draft.receipts)
        self._news |= draft.news


class Draft:
    """A batch that is decided, and not stored yet."""

    def __init__(self, log: Log, orders: Sequence[Order]) -> None:
        self.log, self.scene, self._box = log, log.scene, log.kind.box(log.game)
        self.rows: list[storage.Row] = []
        self.receipts = Receipts()
        self.news: set[News] = set()
        self.plays: dict[int, Play] = {}
        self.outcomes = [self._decide(order) for order in orders]

    @property
    def head(self) -> storage.Head:
        scene, at = self.scene, self.rows[-1].at
        is_public = any(each.reach is not Reach.SENDER for each in self.news)
        phase = scene.shared(Role.AUDIENCE)["phase"] if is_public else None
        return storage.Head(self.log.game.pk, scene.version, phase, _due(scene, at), at)

    def _decide(self, order: Order) -> Outcome:
        sender = str(order.sender)
        if done := self.log.receipts.find(sender, order.id) or self.receipts.find(sender, order.id):
            return done
        if order.version not in (None, self.scene.version):
            return Refusal.WRONG_PHASE
        world = World(order.at, DICE, self._box)
        events = self.scene.rules.decide(self.scene.state, order.sender, order.command, world)
        if isinstance(events, Refusal):
            return events
        for event in events:
            self._add(event, sender, order.id, order.at)
        self.receipts.note(sender, order.id, events[0])
        return events[0]

    def _add(self, event: object, sender: str, id: str, at: datetime) -> None:
        log, scene = self.log, self.scene.after(event)
        name, body = log.names[type(event)], msgspec.json.encode(event).decode()
        self.scene = scene
        self.rows.append(
            storage.Row(log.game.pk, scene.version, FORMAT, name, body, sender, id, at)
        )
        self.news.add(News(log.rules.reach(event), sender))
        if not log.game.rehearsal:
            for play in log.rules.plays(scene.state, event):
                self.plays[play.number] = play


def commit_together(batches: Mapping[Log, Sequence[Order]]) -> dict[Log, list[Outcome]]:
    """As `Log.commit`, for many games in one transaction. Those that are void are left out."""
    with right_of_way(), transaction.atomic():
        read = catch_up_together([log for log in batches if not batches[log]])
        locked = catch_up_together([log for log in batches if batches[log]], lock=True)
        drafts = [Draft(log, batches[log]) for log in locked]
        if heads := [draft.head for draft in drafts if draft.rows]:
            storage.append([row for draft in drafts for row in draft.rows], heads)
        for draft in drafts:
            if draft.plays:
                storage.count(draft.log.game, draft.plays.values())
    for draft in drafts:
        draft.log.adopt(draft)
    return {log: [] for log in read} | {draft.log: draft.outcomes for draft in drafts}


def catch_up_together(logs: Sequence[Log], *, lock: bool = False) -> list[Log]:
    """Returns those that are not void."""
    stored = storage.extents([log.game.pk for log in logs], lock=lock)
    for log in logs:
        log.follow(stored.get(log.game.pk))
    return [log for log in logs if not log.is_void]


def _due(scene: Scene, since: datetime) -> datetime | None:
    """When the sweep must look in. That is also how computers go on after a restart."""
    if (cue := scene.cue) is None:
        return scene.deadline
    overdue = since + timedelta(seconds=cue.pause + COMPUTER_OVERDUE)
    return min(overdue, scene.deadline or overdue)
