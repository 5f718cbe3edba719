"""Background jobs run in a child process, which takes neither time nor memory from the games."""

import logging
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import Error, connection

from decks import jobs

LOOK_SECONDS = 0.5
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
    while not stopped.wait(LOOK_SECONDS):
        try:
            if jobs.are_waiting():
                _work(stopped)
        except Error:  # the games' sweep reports a database that is away
            connection.close()
        except OSError as error:
            logger.warning("Cannot start the background jobs: %s", error)


def _work(stopped: threading.Event) -> None:
    with subprocess.Popen(COMMAND, stdin=subprocess.DEVNULL) as child:
        while child.poll() is None:
            if stopped.wait(0.05):
                child.terminate()
                return
