"""From `make run` in a fresh clone to the first page: `python -m benchmarks.startup`.

The yardstick is an empty Django project's `runserver`, from the same environment.
"""

import os
import statistics
import subprocess
import tempfile
import time
from http.client import HTTPConnection
from pathlib import Path

from benchmarks.report import at_most, heading, row
from tests.support.postgres import free_port

ROOT = Path(__file__).resolve().parents[1]
REPEATS = 5
GIVE_UP = 600


def serves_a_page(port: int) -> bool:
    connection = HTTPConnection("127.0.0.1", port, timeout=GIVE_UP)
    try:
        connection.request("GET", "/")
        return connection.getresponse().status == 200
    except OSError:
        return False
    finally:
        connection.close()


def seconds_to_first_page(command: str, folder: Path) -> float:
    port, start = free_port(), time.perf_counter()
    environment = os.environ | {"DILIM_DATA_DIR": str(folder / "data"), "DATABASE_URL": ""}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    words = command.format(port=port).split()
    with subprocess.Popen(words, cwd=folder, env=environment, **quiet) as server:
        try:
            while not serves_a_page(port):
                if server.poll() is not None or time.perf_counter() - start > GIVE_UP:
                    raise SystemExit(f"`{command}` served no page.")
                time.sleep(0.02)
            return time.perf_counter() - start
        finally:
            server.terminate()


def median_seconds(command: str, folder: Path) -> float:
    return statistics.median(seconds_to_first_page(command, folder) for _ in range(REPEATS))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        clone = Path(folder)
        subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
        first = seconds_to_first_page("make run PORT={port}", clone)
        again = median_seconds("make run PORT={port}", clone)
        subprocess.run([".venv/bin/django-admin", "startproject", "empty"], cwd=clone, check=True)
        empty = median_seconds(
            ".venv/bin/python empty/manage.py runserver --noreload {port}", clone
        )
    heading("Run", "Seconds", "Aim")
    row("The first, with the install", f"{first:.1f}", "")
    row(f"A later one (median of {REPEATS})", f"{again:.2f}", at_most(3, again))
    row(f"An empty Django project's `runserver` (median of {REPEATS})", f"{empty:.2f}", "")


if __name__ == "__main__":
    main()
