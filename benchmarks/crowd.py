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
from benchmarks.load.rooms import ANSWERING_SECONDS, DilimRoom, Room, dilim, peer
from benchmarks.report import at_most, heading, row
from benchmarks.sizes import sized
from tests.support.site import Site

FEW, MANY, MOST = sized((200, 2_000, 10_000), tiny=(10, 20, 30))
QUESTIONS, AN_EVENING = sized((5, 40), tiny=(3, 2))
SLOW = {"python-socketio": 3, "Channels": 2}  # how many of them these get
GATHERING = sized(0.6, tiny=0.01)  # seconds in which Dilim sends the news that it has gathered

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
    memory = {name: each["memory"][0] / MANY / 1e3 for name, each in samples.items()}
    heading(f"{MANY:,} players", *samples, "Aim")
    for title, figures, most in [
        ("CPU for a question, µs a phone", asking, None),
        ("CPU for an answer, µs", answering, None),
        ("Acknowledgement at p99, ms", p99, 100),
        ("KB a connection, after one question", memory, 32),
    ]:
        cells = (f"{figure:,.{int(figure < 100)}f}" for figure in figures.values())
        row(title, *cells, at_most(most, figures["Dilim"]) if most else "")
    heading("Within a run", "Ratio", "Aim")
    for title, figures, name, most in [
        ("A question", asking, "bare uvicorn", 1.5),
        ("A question", asking, "python-socketio", 0.33),
        ("An answer", answering, "Channels", 0.2),
    ]:
        ratio = figures["Dilim"] / figures[name]
        row(f"{title}'s CPU, to that of {name}", f"{ratio:.2f}", at_most(most, ratio))


async def growth(site: Site, many: Samples) -> None:
    few = Samples(list)
    for _ in range(sized(3, tiny=1)):
        room = DilimRoom(site, QUESTIONS)
        await seat(room, FEW, few)
        await play_a_question(room, few)
        room.empty()
        await asyncio.sleep(GATHERING)
    for step in ("joining", "closing", "marking", "standings"):
        ratio = median(many[step]) / median(few[step])
        title = f"CPU at {MANY:,} players to that at {FEW}: {step}"
        row(title, f"{ratio:.1f}", at_most(MANY // FEW, ratio))


async def hall() -> None:
    with dilim() as site:
        compare(samples := await side_by_side(site))
        await asyncio.sleep(sized(2, tiny=0))  # for the server to see the crowd out
        await growth(site, samples["Dilim"])


async def alone(players: int, questions: int, answering: float = ANSWERING_SECONDS) -> Samples:
    samples = Samples(list)
    with dilim() as site:
        room = DilimRoom(site, max(questions, QUESTIONS))
        room.answering_seconds = answering
        await seat(room, players, samples)
        for _ in range(questions):
            await play_a_question(room, samples)
        room.empty()
    return samples


async def evening() -> None:
    """All answer in a quarter of the time, to be through sooner."""
    memory = (await alone(MANY, AN_EVENING, ANSWERING_SECONDS / 4))["memory"]
    kilobytes = {n: memory[n - 1] / MANY / 1e3 for n in (1, AN_EVENING // 2, AN_EVENING)}
    heading(f"{MANY:,} players, after question", *kilobytes, "Aim")
    cells = (f"{each:.1f}" for each in kilobytes.values())
    row("KB a connection", *cells, at_most(32, *kilobytes.values()))


async def stadium() -> None:
    reached = [1e3 * seconds for seconds in (await alone(MOST, sized(3, tiny=1)))["reaching"]]
    heading(f"{MOST:,} players", "Three questions", "Aim")
    row("Reaches all in, ms", f"{min(reached):.0f} to {max(reached):.0f}", at_most(500, *reached))


PARTS = {"hall": hall, "evening": evening, "stadium": stadium}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="beside the peers, for long, or 10,000")
    only = parser.parse_args().only
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # a pause here would count against the server
    for part in [only] if only else PARTS:
        asyncio.run(PARTS[part]())
