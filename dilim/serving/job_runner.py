"""Background jobs run in a child process, which takes neither time nor memory from the games."""

import logging
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import Error, connection

from decks import jobs
from decks.importing import importer
from decks.locks import Taken, is_free, one_at_a_time

LOOK_SECONDS = 0.5
LONGEST_PAUSE = 30.0  # between children that fail
# -P: a folder named dilim or decks where the server was started is not ours.
COMMAND = [sys.executable, "-P", "-m", "dilim", "run_jobs"]

logger = logging.getLogger(__name__)


@contextmanager
def working() -> Iterator[None]:
    stopped = threading.Event()
    thread = threading.Thread(target=_keep_looking, args=[stopped], daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join()


def _keep_looking(stopped: threading.Event) -> None:
    pause = LOOK_SECONDS
    while not stopped.wait(pause):
        try:
            went_well = not _is_needed() or _work(stopped)
            pause = LOOK_SECONDS if went_well else min(2 * pause, LONGEST_PAUSE)
        except Taken:  # another server's child is at it
            pass
        except Error:  # the games' sweep reports a database that is away
            connection.close()
        except OSError as error:
            logger.warning("Cannot start the background jobs: %s", error)
            pause = LONGEST_PAUSE
    connection.close()


def _is_needed() -> bool:
    """The child of a server that was killed works on, and needs no other to wait for it."""
    return (jobs.are_waiting() or importer.needs_tidying()) and is_free("jobs")


def _work(stopped: threading.Event) -> bool:
    with (
        one_at_a_time("starting-jobs", waits=False),
        subprocess.Popen(COMMAND, stdin=subprocess.DEVNULL) as child,
    ):
        while child.poll() is None and not stopped.wait(0.05):
            pass
        child.terminate()  # its job is taken up again by the next server
    return child.returncode == 0
