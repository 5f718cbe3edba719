"""Stopping a job at a chosen moment."""

import os
import signal
import sqlite3
import time
from contextlib import closing, contextmanager, suppress
from importlib import import_module
from unittest import mock
from zlib import crc32

import psycopg
import pytest
from filelock import FileLock

from jobs import job_queue
from jobs.models import UNFINISHED, Job
from tests.support import stored
from tests.support.processes import command_of, descendants
from tests.support.site import until

HIDDEN = "decks_question WHERE batch_id IN (SELECT id FROM decks_batch WHERE finished_at IS NULL)"


def cut_off_at_the_end():
    """Run the next job in this process. It does all its work, and dies before that is recorded."""
    module, _, name = Job.objects.filter(state__in=UNFINISHED).earliest("pk").work.rpartition(".")
    work = getattr(import_module(module), name)

    def work_and_die(**arguments):
        work(**arguments)
        raise SystemExit

    with mock.patch(f"{module}.{name}", work_and_die), pytest.raises(SystemExit):
        job_queue.run_waiting()


@contextmanager
def import_held(site, start):
    """Start an import, and hold it after it has written rows but before its last step."""
    if url := site.environment.get("DATABASE_URL"):
        with closing(psycopg.connect(url, autocommit=True)) as holder:
            holder.execute("SELECT pg_advisory_lock(%s)", [crc32(b"dilim.writing.bank")])
            started = start()
            until(lambda: stored.count(site, HIDDEN))
            yield started
        return
    with FileLock(site.folder / "data/write.lock") as write_lock:
        started = start()
        until(lambda: _has_rows_or_advance(site, write_lock))
        yield started


def _has_rows_or_advance(site, write_lock):
    """Tell whether the import has written rows, and if not, let it take one more step.

    It waits for the write lock after each write. This always holds that lock or the database.
    """
    with closing(sqlite3.connect(site.folder / "data/dilim.sqlite3", timeout=60)) as database:
        database.execute("BEGIN IMMEDIATE")
        if database.execute(f"SELECT count(*) FROM {HIDDEN}").fetchone()[0]:
            return True
        write_lock.release()
        time.sleep(0.01)
        write_lock.acquire(poll_interval=0.001)
    return False


@contextmanager
def print_held(process):
    """Pause a typesetting child of this process. Afterwards, wait for it to end by itself."""
    typesetter = until(lambda: descendants(process.pid, "typeset.py"))[0]
    os.kill(typesetter, signal.SIGSTOP)
    try:
        yield typesetter
    finally:
        with suppress(ProcessLookupError):
            os.kill(typesetter, signal.SIGCONT)
    until(lambda: not command_of(typesetter))


def kill_with_descendants(process):
    for pid in [process.pid, *descendants(process.pid)]:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
    process.wait()
