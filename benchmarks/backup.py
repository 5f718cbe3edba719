"""A large site to PostgreSQL and back, beside dumpdata and loaddata: `python -m benchmarks.backup`.

The peer gets one row in 200, and a database that is migrated already, and its start-up is
not counted. Dilim's time is that of the whole command.
"""

import json
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks.made_up import Writer
from benchmarks.report import heading, row
from benchmarks.sizes import sized
from tests.support import postgres, stored
from tests.support.site import Site

QUESTIONS, EVENTS, TIMES = sized((1_000, 5_000, 200), tiny=(20, 100, 2))
A_GAME = f"""
from secrets import token_hex
from django.utils.timezone import now
game = Game.objects.create(kind="quiz", rules={{}})
Event.objects.bulk_create(
    Event(game=game, sequence=n, format=1, type="answered", sender=n % 40, at=now(),
          command_id=token_hex(8), body={{"seat": n % 40, "text": hex(n**3)}})
    for n in range({EVENTS})
)
"""
PEERS_TABLES = ["decks.Batch", "decks.Question", "games.Game", "games.Event"]
STEPS = ["Out of SQLite", "Into PostgreSQL", "Out of PostgreSQL", "Into SQLite"]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost_of(site: Site, *arguments: object) -> Cost:
    start = time.perf_counter()
    with site.start(*arguments, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as command:
        said = command.stderr.read()
        _, status, usage = os.wait4(command.pid, 0)
    assert status == 0, said
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1024)


def new_site(folder: Path, url: str = "") -> Site:
    site = Site(Path(tempfile.mkdtemp(dir=folder)))
    site.environment["DATABASE_URL"] = url
    return site


def stock(site: Site) -> None:
    (site.folder / "bank.json").write_text(json.dumps(list(Writer(1).rows(QUESTIONS))))
    site.output_of("import_questions", "bank.json")
    site.output_of("shell", "-c", A_GAME)


def multiply(site: Site, table: str, unique: str, other: str) -> None:
    described = stored.query(site, f"SELECT name FROM pragma_table_info('{table}') WHERE NOT pk")
    names = [f'"{name}"' for (name,) in described]
    values = ", ".join(other if name == f'"{unique}"' else name for name in names)
    copies = f"WITH copies(n) AS (SELECT 1 UNION SELECT n + 1 FROM copies WHERE n < {TIMES - 1})"
    select = f"{copies} SELECT {values} FROM copies CROSS JOIN {table}"
    stored.query(site, f"INSERT INTO {table} ({', '.join(names)}) {select}")


def rows_in(site: Site) -> int:
    return stored.count(site, "decks_question") + stored.count(site, "games_event")


def there_and_back(sites: list[Site], out: list[object], into: list[object]) -> list[Cost]:
    first, there, back = sites
    costs = [
        cost_of(first, *out),
        cost_of(there, *into),
        cost_of(there, *out),
        cost_of(back, *into),
    ]
    assert rows_in(back) == rows_in(first)
    return costs


def peers_rates(source: Site, url: str, folder: Path) -> list[float]:
    sites, file = [source, new_site(folder, url), new_site(folder)], folder / "site.jsonl"
    for site in sites[1:]:
        site.output_of("migrate")
    dump = ["dumpdata", "--skip-checks", "--all", "--format", "jsonl", "-o", file]
    start_up = cost_of(source, *dump, "decks.Printer").seconds  # of which there are none
    costs = there_and_back(sites, [*dump, *PEERS_TABLES], ["loaddata", "--skip-checks", file])
    return [rows_in(source) / max(cost.seconds - start_up, 0.001) for cost in costs]


def main() -> None:
    with tempfile.TemporaryDirectory() as name, postgres.cluster() as cluster:
        folder = Path(name)
        stock(source := new_site(folder))
        peers = peers_rates(source, cluster.new_database(), folder)
        multiply(source, "decks_question", "uid", "n || uid")
        multiply(source, "games_event", "sequence", f"n * {EVENTS} + sequence")
        sites = [source, new_site(folder, cluster.new_database()), new_site(folder)]
        file, rows = folder / "site.dilim", rows_in(source)
        costs = there_and_back(sites, ["backup", file], ["restore", file])
        print(f"{rows:,} questions and events, in a file of {file.stat().st_size / 2**20:.0f} MB")
    heading("", "Seconds", "Peak memory", "Rows a second", "The peer's", "Ratio")
    for step, (seconds, megabytes), peer in zip(STEPS, costs, peers, strict=True):
        rates = f"{rows / seconds:,.0f}", f"{peer:,.0f}", f"{rows / seconds / peer:.1f}"
        row(step, f"{seconds:.1f}", f"{megabytes:.0f} MB", *rates)


if __name__ == "__main__":
    main()
