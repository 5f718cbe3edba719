"""Scores and places. They are worked out when first asked for, so a replay is quick."""

import weakref
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from math import inf
from typing import NamedTuple

from msgspec import Struct, field
from rpds import HashTrieMap

from games.rules.game import Json
from games.rules.quiz.asked import Asked
from games.rules.quiz.teams import Teams

PODIUM = 3
# Less is better: the score, negated, and then how far off the team was in each tie-break.
Rank = tuple[float, ...]


class Adjustment(NamedTuple):
    seat: int
    points: int
    reason: str


class Book(Struct, frozen=True):
    """What counts beside the marks."""

    jokers: "HashTrieMap[int, int]" = field(default_factory=HashTrieMap)  # the round, by seat
    tallies: "HashTrieMap[tuple[int, int], int]" = field(default_factory=HashTrieMap)  # seat, round
    adjustments: tuple[Adjustment, ...] = ()
    removed: frozenset[int] = frozenset()


class Standings(Struct, frozen=True, dict=True, weakref=True):
    """It outlasts joins, so it knows only those who have scored; `seats` counts all."""

    counted: tuple[Asked, ...] = ()
    book: Book = field(default_factory=Book)

    @cached_property
    def subtotals(self) -> defaultdict[int, Counter[int]]:
        """By round, then by seat."""
        rounds: defaultdict[int, Counter[int]] = defaultdict(Counter)
        for asked in self.counted:
            rounds[asked.round_number].update(dict(asked.points.items()))
        for (seat, round), points in self.book.tallies.items():
            rounds[round][seat] = points
        for seat, round in self.book.jokers.items():
            rounds[round][seat] *= 2
        return rounds

    @cached_property
    def scores(self) -> Counter[int]:
        scores: Counter[int] = Counter()
        for subtotal in list(self.subtotals.values()):
            scores.update(subtotal)
        for seat, points, _reason in self.book.adjustments:
            scores[seat] += points
        return scores

    def entries(self, teams: Teams) -> "Entries":
        """The same from a reveal to the next, unless a team joins or takes another name."""
        if (kept := self._entries.get("latest")) is None or kept.teams is not teams:
            kept = self._entries["latest"] = Entries(teams, self)
        return kept

    @cached_property
    def _entries(self) -> dict[str, "Entries"]:
        return {}

    def place(self, seat: int, seats: int) -> int:
        """Equals share a place: 9, 7, 7, 4 are 1, 2, 2, 4."""
        place, is_below_blanks = self._places.get(seat) or self._places[None]
        if is_below_blanks:
            return place + seats - len(self.book.removed) - len(self._ranks)
        return place

    def in_order(self, seats: int) -> Iterator[int]:
        above, ranks = bisect_left(self._ladder, self._blank), self._ranks
        blanks = (s for s in range(seats) if s not in ranks and s not in self.book.removed)
        return chain(self._leaders[:above], blanks, self._leaders[above:])

    @cached_property
    def level(self) -> tuple[int, ...]:
        """The teams with points that share a place on the podium, the best first."""
        pairs = zip(self._ladder[:PODIUM], self._ladder[1:], strict=False)
        shared = {a for a, b in pairs if a == b and a[0] < 0}
        return tuple(seat for seat in self._leaders if self._ranks[seat] in shared)

    @property
    def tied_place(self) -> int | None:
        return self._places[self.level[0]][0] if self.level else None

    @cached_property
    def _tie_breaks(self) -> list[Asked]:
        return [asked for asked in self.counted if not asked.round_number and not asked.void]

    @cached_property
    def _blank(self) -> Rank:
        return (0, *[inf] * len(self._tie_breaks))

    @cached_property
    def _ranks(self) -> dict[int, Rank]:
        seats = set(self.scores).union(*(asked.mark_of for asked in self._tie_breaks))
        ranks = {seat: self._rank(seat) for seat in sorted(seats - self.book.removed)}
        return {seat: rank for seat, rank in ranks.items() if rank != self._blank}

    @cached_property
    def _at_stake(self) -> list[tuple[Asked, set[int]]]:
        """A tie-break orders those who are level with its rivals. Others keep a shared place."""
        return [(asked, {self.scores[seat] for seat in asked.rivals}) for asked in self._tie_breaks]

    def _rank(self, seat: int) -> Rank:
        score = self.scores[seat]
        return (-score, *[_miss(a, seat) if score in tied else inf for a, tied in self._at_stake])

    @cached_property
    def _places(self) -> dict[int | None, tuple[int, bool]]:
        """Among the ranked, and whether that is below the blanks, whose own place is at None."""
        ranks = self._ranks | {None: self._blank}
        places = {r: (1 + bisect_left(self._ladder, r), r > self._blank) for r in {*ranks.values()}}
        return {seat: places[rank] for seat, rank in ranks.items()}

    @cached_property
    def _leaders(self) -> list[int]:
        return sorted(self._ranks, key=self._ranks.__getitem__)

    @cached_property
    def _ladder(self) -> list[Rank]:
        return [self._ranks[seat] for seat in self._leaders]


class Entries(dict[int, Json]):
    """Each team's name, score and place, made when first needed. Views share them: copy one."""

    def __init__(self, teams: Teams, standings: Standings) -> None:
        self.teams, self._standings = teams, weakref.proxy(standings)

    def __missing__(self, seat: int) -> Json:
        name, score = self.teams.names[seat], self._standings.scores[seat]
        place = self._standings.place(seat, len(self.teams))
        self[seat] = entry = {"seat": seat, "name": name, "score": score, "place": place}
        return entry


def _miss(asked: Asked, seat: int) -> float:
    mark = asked.mark_of.get(seat)
    if mark and mark.correct:
        return -1
    return (
        inf
        if mark is None or mark.distance is None or mark.text in asked.rulings
        else mark.distance
    )
