import logging
import threading
from collections import Counter

from dilim.logs.lines import request_of

MOST_A_MINUTE = 20


class Flood(logging.Filter):
    """Anyone can cause a warning, as often as they like. Those of one kind are cut short."""

    def __init__(self) -> None:
        super().__init__()
        self._minute, self._lock = 0.0, threading.Lock()
        self._seen: Counter[tuple[object, ...]] = Counter()

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        kind = _kind_of(record)
        with self._lock:
            if abs(record.created - self._minute) >= 60:
                self._minute, self._seen = record.created, Counter()
            self._seen[kind] += 1
            count = self._seen[kind]
        if count == MOST_A_MINUTE:
            record.is_last = True
        return count <= MOST_A_MINUTE


def _kind_of(record: logging.LogRecord) -> tuple[object, ...]:
    """One route's errors do not crowd out another's."""
    request = request_of(record)
    route = request.resolver_match.route if request and request.resolver_match else None
    return record.name, record.lineno, record.exc_info and record.exc_info[0], route
