"""One clerk stores the orders of every room, so that all games share one wait for the disk."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Protocol

from games.live.database import OUTAGES, SHARED, WRITER, in_database
from games.live.duty import Duty
from games.live.log import Log, NotStored, Order, Outcome, catch_up_together, commit_together
from games.rules.game import Role

# A commit costs as much as fifty answers. So the busier it is, the longer orders are gathered,
# in seconds, and whoever is alone here does not wait at all.
REST_AN_ORDER, LONGEST_REST = 0.003, 0.025

Waiting = list[tuple[Order | None, asyncio.Future[Outcome]]]

logger = logging.getLogger(__name__)


class Client(Protocol):
    log: Log

    def refresh(self) -> None:
        """Its log may have grown."""


class Clerk:
    def __init__(self) -> None:
        self.duty: Duty | None = None  # of a process that serves
        self._waiting: defaultdict[Client, Waiting] = defaultdict(list)
        self._worker: asyncio.Task[None] | None = None
        self._person_waits = asyncio.Event()
        self._outage = ""

    def submit(self, client: Client, order: Order | None) -> asyncio.Future[Outcome]:
        outcome: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self._waiting[client].append((order, outcome))
        if _is_personal(order):
            self._person_waits.set()
        self.look_in(client)
        return outcome

    def look_in(self, client: Client) -> None:
        """Its log is brought up to date with the next batch."""
        self._waiting.setdefault(client, [])
        if self._worker is None:
            self._worker = asyncio.create_task(self._work())

    async def _work(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, defaultdict(list)
                self._person_waits.clear()
                await self._run(batch)
                await self._rest([*batch.values(), *self._waiting.values()])
        finally:
            self._worker = None

    async def _rest(self, lately: Sequence[Waiting]) -> None:
        """People wait only for the company of people."""
        orders = [order for waiting in lately for order, _ in waiting]
        with suppress(TimeoutError):
            async with asyncio.timeout(_rest_after(len(orders))):
                await asyncio.sleep(_rest_after(sum(map(_is_personal, orders))))
                await self._person_waits.wait()

    async def _run(self, batch: Mapping[Client, Waiting]) -> None:
        orders = {client.log: [order for order, _ in batch[client] if order] for client in batch}
        try:
            outcomes = await in_database(WRITER, partial(self._store, orders))
        except OUTAGES as error:
            if str(error) != self._outage:
                logger.error("The games cannot store their commands: %s", error)
            outcomes, self._outage = {}, str(error)
        else:
            self._outage = ""
        for client, waiting in batch.items():
            _settle(waiting, outcomes.get(client.log))
            try:
                client.refresh()
            except Exception:
                logger.exception("Game %s cannot be shown.", client.log.game)

    def _store(self, batches: Mapping[Log, Sequence[Order]]) -> dict[Log, list[Outcome]]:
        if self.duty and (SHARED or any(batches.values())):  # a full disk can still be read
            self.duty.take_up()
        return store(batches)


def _is_personal(order: Order | None) -> bool:
    return order is None or order.sender.role is not Role.COMPUTER


def _rest_after(orders: int) -> float:
    return min((orders - 1) * REST_AN_ORDER, LONGEST_REST)


def store(batches: Mapping[Log, Sequence[Order]]) -> dict[Log, list[Outcome]]:
    """A game at fault is left out, and the others are stored without it."""
    try:
        if any(batches.values()):
            return commit_together(batches)
        return {log: [] for log in catch_up_together(list(batches))}
    except OUTAGES:
        raise
    except Exception:
        if len(batches) > 1:
            return _store_apart(batches)
        logger.exception("Game %s: a batch of commands was not stored.", next(iter(batches)).game)
    return {}


def _store_apart(batches: Mapping[Log, Sequence[Order]]) -> dict[Log, list[Outcome]]:
    outcomes: dict[Log, list[Outcome]] = {}
    with suppress(*OUTAGES):  # what was stored before one is still stored
        for log, orders in batches.items():
            outcomes |= store({log: orders})
    return outcomes


def _settle(waiting: Waiting, outcomes: Sequence[Outcome] | None) -> None:
    """Without outcomes the log could not be read, and others may have shown a later version."""
    decided = iter(outcomes or ())
    caught_up = NotStored() if outcomes is None and SHARED else None
    for order, future in waiting:
        outcome = next(decided, NotStored()) if order else caught_up
        if not future.cancelled():
            future.set_result(outcome)
