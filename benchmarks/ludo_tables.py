"""People's wait while 200 tables of computers play: `python -m benchmarks.ludo_tables`.

One `dilim serve` on SQLite. Each table has four hard computers and a watcher on a socket. At one
more table, four people roll and move over their sockets, and time each acknowledgement.
"""

import argparse
import asyncio
import json
import statistics
import time
from contextlib import AsyncExitStack
from itertools import count
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.load.rooms import dilim
from benchmarks.report import at_most, heading, row
from benchmarks.sizes import sized
from games.rules.ludo.house_rules import HouseRules
from tests.support.site import PATIENCE, Site

PEOPLE = ("Ayşe", "Bora", "Cem", "Defne")
BETWEEN_COMMANDS = 0.03


class Table:
    def __init__(self, site: Site, bots: list[str], **rules: float) -> None:
        self.site = site
        opened = self._post("", {"kind": "ludo", "bots": bots, "rules": rules})
        self.code, self.host = opened["code"], opened["token"]

    def join(self, name: str) -> str:
        return str(self._post(f"{self.code}/players/", {"name": name})["token"])

    async def socket(self, stack: AsyncExitStack, token: str | None) -> ClientConnection:
        address = f"ws://127.0.0.1:{self.site.port}/ws/games/{self.code}/"
        socket = await stack.enter_async_context(connect(address, proxy=None, max_queue=None))
        await socket.send(json.dumps({"token": token}))
        return socket

    def _post(self, route: str, body: object) -> Any:
        return self.site.http("POST", f"/api/v1/games/{route}", body).raise_for_status().json()


class Seat:
    """A socket, and the newest view that it has heard."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.view: dict[str, Any] = {"step": 0, "actions": []}
        self.replies: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        self.listening = asyncio.create_task(self._listen())

    async def _listen(self) -> None:
        async for text in self.socket:
            message = json.loads(text)
            if message["type"] in ("view", "you"):
                self.view |= message.get("view", message)
            else:
                self.replies.put_nowait(message)

    async def send(self, id: int, action: dict[str, Any]) -> float:
        """Seconds until it is acknowledged."""
        start = time.perf_counter()
        await self.socket.send(json.dumps(action | {"id": id}))
        reply = await asyncio.wait_for(self.replies.get(), PATIENCE)
        assert reply["type"] == "ack", reply
        return time.perf_counter() - start


async def waits_of_people(people: list[Seat], seconds: float) -> list[float]:
    waits, ids, until = [], count(), time.monotonic() + seconds
    while time.monotonic() < until or len(waits) < 2:
        await asyncio.sleep(BETWEEN_COMMANDS)
        newest = max(seat.view["step"] for seat in people)
        ready = [seat for seat in people if seat.view["actions"] and seat.view["step"] == newest]
        if ready:
            waits.append(await ready[0].send(next(ids), ready[0].view["actions"][0]))
    return waits


async def measure(site: Site, tables: int, pause: float, seconds: float) -> None:
    theirs = [Table(site, ["hard"] * 4, bot_seconds=pause) for _ in range(tables)]
    ours = Table(site, [], seconds=600)
    tokens = [ours.join(name) for name in PEOPLE]
    async with AsyncExitStack() as stack:
        people = [Seat(await ours.socket(stack, token)) for token in tokens]
        hosts = [Seat(await table.socket(stack, table.host)) for table in [*theirs, ours]]
        for host in hosts:
            await host.send(0, {"type": "start"})
        before = sum(host.view["step"] for host in hosts[:-1])
        waits = await waits_of_people(people, seconds)
        steps = sum(host.view["step"] for host in hosts[:-1]) - before
        site.kill()
        await asyncio.gather(*(seat.listening for seat in people + hosts), return_exceptions=True)
    cuts = [1000 * cut for cut in statistics.quantiles(waits, n=100, method="inclusive")]
    pace = f"{steps / seconds:.0f}" + (f" of {tables / pause:.0f}" if pause else "")
    row(tables, f"{pause} s", f"{cuts[49]:.0f}", f"{cuts[98]:.0f}", at_most(100, cuts[98]), pace)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=sized(200, tiny=2))
    parser.add_argument("--seconds", type=float, default=sized(20, tiny=1))
    options = parser.parse_args()
    usual = HouseRules().bot_seconds
    heading("Tables", "Computers' pause", "Median, ms", "p99, ms", "Aim", "Their steps a second")
    trials = [(0, usual), (options.tables, usual), (options.tables, 0)]
    for tables, pause in sized(trials, tiny=trials[1:2]):
        with dilim() as site:
            asyncio.run(measure(site, tables, pause, options.seconds))


if __name__ == "__main__":
    main()
