"""Old connections and requests hold cycles of asyncio's and Django's, which need a collection.

Python counts new objects less those that are freed. A busy server frees nearly as many as it
makes, and would go for many minutes without one.
"""

import gc
import time

# A collection stops everything, so it gets no more of the time than this.
SHARE = 0.002


class Garbage:
    def __init__(self) -> None:
        self.is_there = False
        self._not_before = 0.0

    def collect_if_due(self) -> None:
        if self.is_there and time.monotonic() >= self._not_before:
            began = time.thread_time()
            gc.collect()
            self._not_before = time.monotonic() + (time.thread_time() - began) / SHARE
            self.is_there = False
