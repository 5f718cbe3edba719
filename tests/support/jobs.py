"""Stopping a job at a chosen moment."""

import os
import signal
import sqlite3
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from unittest import mock
from zlib import crc32

import psycopg
import pytest
from filelock import FileLock

from decks import jobs
from tests.support import stored
from tests.support.site import until

HIDDEN = "decks_question WHERE batch_id IN (SELECT id FROM decks_batch WHERE finished_at IS NULL)"


def cut_off_at_the_end():
    """In process: the next job does all its work, and dies before it can say so."""
    with mock.patch.object(jobs, "_end", side_effect=SystemExit), pytest.raises(SystemExit):
        jobs.work_off()


@contextmanager
def import_held(site, start):
    """The import that `start` starts has written its rows, and cannot take its last step."""
    if url := site.environment.get("DATABASE_URL"):
        with closing(psycopg.connect(url, autocommit=True)) as holder:
            holder.execute("SELECT pg_advisory_lock(%s)", [crc32(b"dilim.writing.bank")])
            started = start()
            until(lambda: stored.count(site, HIDDEN))
            yield started
        return
    with FileLock(site.folder / "data/write.lock") as gate:
        started = start()
        until(lambda: _has_rows_or_else_steps(site, gate))
        yield started


def _has_rows_or_else_steps(site, gate):
    """It gives way at the gate after each write, and gate and database are never both open."""
    with closing(sqlite3.connect(site.folder / "data/dilim.sqlite3", timeout=60)) as database:
        database.execute("BEGIN IMMEDIATE")
        if database.execute(f"SELECT count(*) FROM {HIDDEN}").fetchone()[0]:
            return True
        gate.release()
        time.sleep(0.01)
        gate.acquire(poll_interval=0.001)
    return False


@contextmanager
def print_held(process):
    """A typesetter under this process stands still. Afterwards it is seen to end by itself."""
    typesetter = until(lambda: descendants(process.pid, "typeset.py"))[0]
    os.kill(typesetter, signal.SIGSTOP)
    try:
        yield typesetter
    finally:
        with suppress(ProcessLookupError):
            os.kill(typesetter, signal.SIGCONT)
    until(lambda: not command_of(typesetter))


def descendants(pid, named=""):
    """The eldest first."""
    found = []
    for file in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            for child in map(int, file.read_text().split()):
                found += [child, *descendants(child)]
    return [each for each in found if named in command_of(each)]


def command_of(pid):
    """Empty for a process that has ended."""
    try:
        return Path(f"/proc/{pid}/cmdline").read_text()
    except OSError:
        return ""


def kill_with_descendants(process):
    for pid in [process.pid, *descendants(process.pid)]:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
    process.wait()
