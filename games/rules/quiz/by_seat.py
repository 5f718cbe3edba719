"""Something for each team, in eight bytes a seat: a quiz keeps several for each question."""

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Generic

from msgspec import Struct

from games.rules.game import T

ROW = 64  # seats. A change copies one row, where a whole copy would cost the square of the room.


class BySeat(Struct, Generic[T], frozen=True):
    """It reads as a dictionary does, and never changes."""

    rows: tuple[tuple[T | None, ...], ...] = ()

    @classmethod
    def of(cls, held: Mapping[int, T]) -> "BySeat[T]":
        starts = range(0, max(held, default=-1) + 1, ROW)
        return cls(tuple(tuple(map(held.get, range(start, start + ROW))) for start in starts))

    def insert(self, seat: int, value: T) -> "BySeat[T]":
        row, place = divmod(seat, ROW)
        rows = [*self.rows, *[(None,) * ROW] * (row + 1 - len(self.rows))]
        rows[row] = (*rows[row][:place], value, *rows[row][place + 1 :])
        return BySeat(tuple(rows))

    def get(self, seat: int) -> T | None:
        return self.rows[seat // ROW][seat % ROW] if 0 <= seat < ROW * len(self.rows) else None

    def items(self) -> list[tuple[int, T]]:
        """In the order of the seats."""
        return [(seat, held) for seat, held in enumerate(chain(*self.rows)) if held is not None]

    def __getitem__(self, seat: int) -> T:
        if (held := self.get(seat)) is None:
            raise KeyError(seat)
        return held

    def __contains__(self, seat: int) -> bool:
        return self.get(seat) is not None

    def __iter__(self) -> Iterator[int]:
        return iter(dict(self.items()))

    def __len__(self) -> int:
        return len(self.items())
