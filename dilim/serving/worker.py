"""A worker, as its supervisor sees it."""

import logging
import socket
import subprocess
import sys
import time

from django.conf import settings

# -P: a folder named dilim or decks where the server was started is not ours.
COMMAND = [sys.executable, "-P", "-m", "dilim", "run_worker"]
# In seconds. A worker that dies young waits twice as long as last time for its next start.
FIRST_WAIT, LONGEST_WAIT = 0.25, 30
SETTLED_AFTER = 10

logger = logging.getLogger(__name__)


class Worker:
    """A process, and the line to it. It sends a pulse while it serves, and stops with the line."""

    def __init__(self, waited: float = 0) -> None:
        self.waited, self.started_at, self.is_ready = waited, time.monotonic(), False
        self.heard_at: float | None = None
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
        self.heard_at = time.monotonic()
        try:
            self.is_ready = bool(self.line.recv(1024))
        except OSError:
            self.is_ready = False
        if not self.is_ready:
            self.line.close()

    @property
    def silence(self) -> float:
        return 0 if self.heard_at is None else time.monotonic() - self.heard_at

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
