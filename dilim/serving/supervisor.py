"""Several workers behind one port.

The supervisor alone listens, and deals each connection to a worker. So the port is free the moment
that it dies, and no worker takes a whole crowd by being the first to wake.
"""

import logging
import random
import signal
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from select import select

from decks.refusal import Refusal
from dilim.serving.server import raise_open_file_limit
from dilim.serving.worker import LONGEST_WAIT, Worker

# All in seconds.
TICK = 0.1
LONGEST_DRAIN = 15
# A worker that is silent for so long is passed over, and in the end killed.
BUSY_AFTER, HUNG_AFTER = 3, 30

logger = logging.getLogger(__name__)


class Supervisor:
    def __init__(self, listener: socket.socket) -> None:
        self._listener = listener
        self._workers: list[Worker] = []
        self._vacancies: list[tuple[float, float]] = []  # when each is filled, after what wait
        self._stopping = False

    def run(self, count: int, on_ready: Callable[[], None]) -> None:
        for each in (signal.SIGINT, signal.SIGTERM):
            signal.signal(each, self._stop)
        raise_open_file_limit()  # the connections that are on their way count as ours
        self._listener.setblocking(False)
        try:
            self._start(count)
            if not self._stopping:
                on_ready()
            while not self._stopping:
                self._attend()
                self._end_the_hung()
                self._note_deaths()
                self._fill_vacancies()
        finally:
            self._drain()

    def _stop(self, *signalled: object) -> None:
        self._stopping = True

    def _start(self, count: int) -> None:
        try:
            self._workers.extend(Worker() for _ in range(count))
        except OSError as error:
            raise Refusal(f"Cannot start {count} workers: {error.strerror}.") from error
        while not self._stopping and not all(worker.is_ready for worker in self._workers):
            if any(worker.process.poll() is not None for worker in self._workers):
                raise Refusal("A worker ended before the server was ready.")
            for worker in select(self._on_the_line(), [], [], TICK)[0]:
                worker.hear()

    def _on_the_line(self) -> list[Worker]:
        return [worker for worker in self._workers if worker.fileno() >= 0]

    def _attend(self) -> None:
        """A worker that is far behind gets no more. If all are, connections wait in the backlog."""
        ready = [
            worker for worker in self._workers if worker.is_ready and worker.silence < BUSY_AFTER
        ]
        willing = select([], ready, [], 0)[1]
        awaited: list[Worker | socket.socket] = [*self._on_the_line()]
        if willing:
            awaited.append(self._listener)
        for each in select(awaited, [] if willing else ready, [], TICK)[0]:
            if isinstance(each, Worker):
                each.hear()
            else:
                self._deal(willing)

    def _deal(self, willing: list[Worker]) -> None:
        """By lot. In turns, a phone's request and its socket would each always get the same one."""
        with suppress(OSError), self._listener.accept()[0] as connection:
            for worker in random.sample(willing, len(willing)):
                if worker.take(connection):
                    return

    def _end_the_hung(self) -> None:
        for worker in self._workers:
            if worker.silence > HUNG_AFTER:
                logger.error("Worker %d hangs, and is killed.", worker.process.pid)
                worker.heard_at = None
                worker.process.kill()

    def _note_deaths(self) -> None:
        for worker in [each for each in self._workers if each.process.poll() is not None]:
            self._workers.remove(worker)
            worker.line.close()
            process, wait = worker.process, worker.next_wait()
            ended = "Worker %d ended with status %d. Another starts in %g s."
            logger.error(ended, process.pid, process.returncode, wait)
            self._vacancies.append((time.monotonic() + wait, wait))

    def _fill_vacancies(self) -> None:
        for due, waited in [each for each in self._vacancies if each[0] <= time.monotonic()]:
            self._vacancies.remove((due, waited))
            try:
                self._workers.append(Worker(waited))
            except OSError as error:
                logger.error("Cannot start a worker: %s", error)
                self._vacancies.append((time.monotonic() + LONGEST_WAIT, LONGEST_WAIT))

    def _drain(self) -> None:
        self._listener.close()
        for worker in self._workers:
            worker.dismiss()
        until = time.monotonic() + LONGEST_DRAIN
        for worker in self._workers:
            worker.wait(until)
