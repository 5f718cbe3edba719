"""Long work in short transactions, between which a live game gets its turn."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from decks.locks import give_way

T = TypeVar("T")
Progress = Callable[[int, int], None]  # is told how many are done, and of how many

CHUNK = 200  # rows that are written in one transaction
ROWS_A_QUERY = 900  # rows that are asked for at once: an old SQLite takes 999 values


def unwatched(done: int, total: int) -> None:
    """The progress of work that nobody waits for."""


def stage(progress: Progress, start: int, end: int) -> Progress:
    """Of a part of the work, which lies between these two percentages of the whole."""
    return lambda done, total: progress(start + (end - start) * done // total, 100)


def chunks(
    things: Sequence[T], progress: Progress = unwatched, size: int = CHUNK
) -> Iterator[Sequence[T]]:
    for start in range(0, len(things), size):
        progress(start, len(things))
        yield things[start : start + size]
        give_way()
