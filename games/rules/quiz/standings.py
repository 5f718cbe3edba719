from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property


@dataclass(frozen=True)
class Standings:
    scores: Counter[int] = field(default_factory=Counter)  # by seat, of those who have scored

    @cached_property
    def leaders(self) -> list[int]:
        return sorted(self.scores, key=lambda seat: (-self.scores[seat], seat))

    @cached_property
    def places(self) -> dict[int, int]:
        """By score. Equal scores share a place: 9, 7, 7, 4 are 1, 2, 2, 4."""
        places: dict[int, int] = {}
        for place, seat in enumerate(self.leaders, 1):
            places.setdefault(self.scores[seat], place)
        return places | {0: len(self.leaders) + 1}

    def place(self, seat: int) -> int:
        return self.places[self.scores[seat]]

    def top(self, count: int, seats: int) -> list[int]:
        leaders = self.leaders[:count]
        others = (seat for seat in range(seats) if seat not in self.scores)
        return leaders + [
            seat for seat, _ in zip(others, range(count - len(leaders)), strict=False)
        ]
