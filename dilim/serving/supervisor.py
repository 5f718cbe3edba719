"""Several workers behind one port.

The supervisor alone listens, and deals each connection to a worker. So the port is free the moment
that it dies, and no worker takes a whole crowd by being the first to wake.
"""

import logging
import random
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from select import select

from django.conf import settings

from decks.refusal import Refusal

# -P: a folder named dilim or decks where the server was started is not ours.
COMMAND = [sys.executable, "-P", "-m", "dilim", "run_worker"]
# All in seconds. A worker that dies young waits twice as long as last time for its next start.
TICK = 0.1
FIRST_WAIT, LONGEST_WAIT = 0.25, 30
SETTLED_AFTER = 10
LONGEST_DRAIN = 15

logger = logging.getLogger(__name__)


class Worker:
    """A process, and the line to it. It says when it is ready, and stops when the line ends."""

    def __init__(self, waited: float = 0) -> None:
        self.waited, self.started_at, self.is_ready = waited, time.monotonic(), False
        self.line, far_end = socket.socketpair()
        self.line.setblocking(False)
        with far_end:
            command = [*COMMAND, str(far_end.fileno()), settings.ROOM_URL]
            self.process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, pass_fds=[far_end.fileno()]
            )

    def fileno(self) -> int:
        return self.line.fileno()

    def hear(self) -> None:
        """A byte says that it is ready, and the end of the line that it takes no more."""
        try:
            self.is_ready = bool(self.line.recv(1))
        except OSError:
            self.is_ready = False
        if not self.is_ready:
            self.line.close()

    def take(self, connection: socket.socket) -> bool:
        try:
            socket.send_fds(self.line, [b"."], [connection.fileno()])
        except OSError:
            return False
        return True

    def next_wait(self) -> float:
        if time.monotonic() - self.started_at > SETTLED_AFTER:
            return FIRST_WAIT
        return min(max(2 * self.waited, FIRST_WAIT), LONGEST_WAIT)

    def dismiss(self) -> None:
        self.line.close()
        if not self.is_ready:
            self.process.terminate()

    def wait(self, until: float) -> None:
        try:
            self.process.wait(max(0, until - time.monotonic()))
        except subprocess.TimeoutExpired:
            logger.error("Worker %d did not stop in time, and is killed.", self.process.pid)
            self.process.kill()
            self.process.wait()


class Supervisor:
    def __init__(self, listener: socket.socket) -> None:
        self._listener = listener
        self._workers: list[Worker] = []
        self._vacancies: list[tuple[float, float]] = []  # when each is filled, after what wait
        self._stopping = False

    def run(self, count: int, on_ready: Callable[[], None]) -> None:
        for each in (signal.SIGINT, signal.SIGTERM):
            signal.signal(each, self._stop)
        self._listener.setblocking(False)
        try:
            self._start(count)
            if not self._stopping:
                on_ready()
            while not self._stopping:
                self._attend()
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
        ready = [worker for worker in self._workers if worker.is_ready]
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
