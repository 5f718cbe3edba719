"""A quiz for a crowd, on Dilim and on three other servers: `python -m benchmarks.crowd`.

It needs Linux, and about 10,100 open files for each process.
"""

import argparse
import asyncio
import gc
import json
import resource
from collections import defaultdict
from contextlib import ExitStack
from statistics import median, quantiles

from benchmarks.load.peers import PEERS
from benchmarks.load.rooms import DilimRoom, Room, dilim, peer
from tests.support.site import Site

FEW, MANY, MOST = 200, 2_000, 10_000
QUESTIONS = 5
SLOW = {"python-socketio": 3, "Channels": 2}  # how many of them these get
GATHERING = 0.6  # seconds in which Dilim sends the news that it has gathered

Samples = defaultdict[str, list[float]]


async def seat(room: Room, count: int, samples: Samples) -> None:
    await room.open()
    samples["memory before"].append(room.meter.memory)
    cpu, _ = await room.meter.cpu_for(room.fill(count), GATHERING)
    samples["joining"].append(cpu)


async def play_a_question(room: Room, samples: Samples) -> None:
    cpu, seconds = await room.meter.cpu_for(room.ask())
    samples["asking"].append(cpu)
    samples["reaching"].append(seconds)
    if isinstance(room, DilimRoom):
        room.read_the_answer()
    cpu, waits = await room.meter.cpu_for(room.answer(), GATHERING)
    samples["answering"].append(cpu)
    samples["waits"] += waits
    if isinstance(room, DilimRoom):
        await mark(room, samples)
    samples["memory"].append(room.meter.memory - samples["memory before"][-1])


async def mark(room: DilimRoom, samples: Samples) -> None:
    for name, step in {
        "closing": lambda: room.lead("close", b'"phase":"review"'),
        "marking": lambda: room.rule("Atlantis", correct=True),
        "standings": lambda: room.lead("next", b'"correct":'),
    }.items():
        samples[name].append((await room.meter.cpu_for(step(), 0.1))[0])


async def side_by_side(site: Site) -> dict[str, Samples]:
    """The servers take turns at each question, so that a busy minute weighs on all alike."""
    with ExitStack() as servers:
        ours = DilimRoom(site, QUESTIONS)
        rooms = {"Dilim": ours} | {name: servers.enter_context(peer(name)) for name in PEERS}
        samples = {name: Samples(list) for name in rooms}
        for name, room in rooms.items():
            await seat(room, MANY, samples[name])
        for number in range(QUESTIONS):
            for name, room in rooms.items():
                if room is not ours:
                    room.view = json.loads(ours.screen.last)
                if number < SLOW.get(name, QUESTIONS):
                    await play_a_question(room, samples[name])
        for room in rooms.values():
            room.empty()
    return samples


def compare(samples: dict[str, Samples]) -> None:
    asking = {name: median(each["asking"]) / MANY * 1e6 for name, each in samples.items()}
    answering = {name: median(each["answering"]) / MANY * 1e6 for name, each in samples.items()}
    p99 = {name: quantiles(each["waits"], n=100)[-1] * 1e3 for name, each in samples.items()}
    memory = {name: [m / MANY / 1e3 for m in each["memory"]] for name, each in samples.items()}
    print(f"{MANY:,} players{'':25}", *(f"{name:>16}" for name in samples))
    for title, figures in {
        "CPU for a question, µs a phone": asking,
        "CPU for an answer, µs": answering,
        "Acknowledgement at p99, ms": p99,
        "Memory, KB a connection": {name: kb[0] for name, kb in memory.items()},
        "  more for each further question": {
            name: (kb[-1] - kb[0]) / (len(kb) - 1) for name, kb in memory.items()
        },
    }.items():
        print(f"{title:38}", *(f"{figure:16.1f}" for figure in figures.values()))
    for title, figures, name, aim in [
        ("A question", asking, "bare uvicorn", "1.5"),
        ("A question", asking, "python-socketio", "0.33"),
        ("An answer", answering, "Channels", "0.2"),
    ]:
        print(f"{title}: {figures['Dilim'] / figures[name]:.2f} of {name}'s CPU (aim: {aim})")


async def growth(site: Site, many: Samples) -> None:
    few = Samples(list)
    for _ in range(3):
        room = DilimRoom(site, QUESTIONS)
        await seat(room, FEW, few)
        await play_a_question(room, few)
        room.empty()
        await asyncio.sleep(GATHERING)
    print(f"\n{'CPU, ms':12}{FEW:10,}{MANY:10,}  Growth (aim: {MANY // FEW})")
    for step in ("joining", "closing", "marking", "standings"):
        small, large = median(few[step]) * 1e3, median(many[step]) * 1e3
        print(f"{step.capitalize():12}{small:10.1f}{large:10.1f}{large / small:8.1f}")


async def hall() -> None:
    with dilim() as site:
        compare(samples := await side_by_side(site))
        await asyncio.sleep(2)  # for the server to see the crowd out
        await growth(site, samples["Dilim"])


async def stadium() -> None:
    samples = Samples(list)
    with dilim() as site:
        room = DilimRoom(site, QUESTIONS)
        await seat(room, MOST, samples)
        for _ in range(3):
            await play_a_question(room, samples)
        room.empty()
    reached = ", ".join(f"{seconds * 1e3:.0f}" for seconds in samples["reaching"])
    print(f"{MOST:,} players: three questions reached all in {reached} ms (aim: 500),")
    print(f"for {median(samples['asking']) * 1e3:.0f} ms of CPU each")


PARTS = {"hall": hall, "stadium": stadium}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="2,000 players, or 10,000")
    only = parser.parse_args().only
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # a pause here would count against the server
    for part in [only] if only else PARTS:
        asyncio.run(PARTS[part]())
        print(flush=True)
