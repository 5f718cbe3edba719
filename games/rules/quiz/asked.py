"""A question that has been put to the room, and all that came of it."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec import Struct, field, structs
from rpds import HashTrieMap

from games.rules.game import Question
from games.rules.quiz.by_seat import BySeat
from games.rules.quiz.house_rules import Round, Style

# Reasons for a mark, beside the judge's own.
ON_PAPER, BY_DISTANCE, NO_NUMBER = "on_paper", "by_distance", "no_number"


class Given(NamedTuple):
    text: str
    bonus: int = 0


# Most of a crowd give one of a few answers, which they can share.
shared_given = lru_cache(maxsize=1024)(Given)


@dataclass(frozen=True)
class Mark:
    """One distinct answer to a question, and all who gave it."""

    text: str
    seats: tuple[int, ...]
    correct: bool | None  # None while it waits for a ruling
    guess: bool
    reason: str
    distance: float | None = None  # from the right number, where the nearest wins


class Asked(Struct, frozen=True, dict=True):
    id: int  # its number in the quiz, from 1
    question: Question
    round: Round
    round_number: int  # from 1; 0 for a tie-break
    number: int  # in its round
    seconds: int  # with any more time that was given; 0 without a clock
    has_bonus: bool
    rivals: tuple[int, ...] = ()  # the seats that a tie-break was asked for
    seconds_left: float | None = None  # while it is open, and the host has gone back
    closed: bool = False
    reopened: bool = False
    revealed: bool = False
    void: bool = False
    skipped: bool = False
    answers: BySeat[Given] = BySeat()
    paper: "HashTrieMap[int, Mark]" = field(default_factory=HashTrieMap)
    # Marks from paper that a phone's answer has displaced, until its team is on paper again.
    set_aside: "HashTrieMap[int, Mark]" = field(default_factory=HashTrieMap)
    rulings: "HashTrieMap[str, bool]" = field(default_factory=HashTrieMap)
    appeals: "HashTrieMap[int, bool]" = field(default_factory=HashTrieMap)  # was it heard?
    reports: "HashTrieMap[int, str]" = field(default_factory=HashTrieMap)
    judged: tuple[Mark, ...] = ()
    removed: frozenset[int] = frozenset()

    @property
    def is_nearest(self) -> bool:
        return self.round.style is Style.NEAREST

    @cached_property
    def marks(self) -> tuple[Mark, ...]:
        """As they stand: the phones' first, then those from paper, which replace a phone's."""
        if not self.closed:
            return ()
        gone = self.removed.union(self.paper.keys())
        given = [_without(mark, gone) for mark in self.judged] if gone else list(self.judged)
        given += [mark for seat, mark in sorted(self.paper.items()) if seat not in self.removed]
        given = [mark for mark in given if mark.seats]
        in_the_running = (m.distance for m in given if self.rulings.get(m.text) is not False)
        nearest = min((each for each in in_the_running if each is not None), default=None)
        return tuple(self._standing(mark, nearest) for mark in given)

    @property
    def marks_from_phones(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.seats[0] not in self.paper]

    @cached_property
    def mark_of(self) -> BySeat[Mark]:
        return BySeat.of({seat: mark for mark in self.marks for seat in mark.seats})

    @cached_property
    def points(self) -> BySeat[int]:
        """Of those who have any, before jokers. A tie-break gives none."""
        if self.void or not self.round_number:
            return BySeat()
        right = [seat for mark in self.marks if mark.correct for seat in mark.seats]
        if not self.has_bonus:
            return BySeat.of(dict.fromkeys(right, 1))
        return BySeat.of({s: 1 if s in self.paper else 1 + self.answers[s].bonus for s in right})

    @cached_property
    def right_count(self) -> int:
        return sum(len(mark.seats) for mark in self.marks if mark.correct)

    def recounted(self, seat: int, *, on_paper: bool) -> "Asked":
        """Where a team has both a mark from paper and an answer, this says which counts."""
        mark = self.paper.get(seat) or self.set_aside.get(seat)
        if mark is None or seat not in self.answers:
            return self
        paper, set_aside = self.paper.discard(seat), self.set_aside.discard(seat)
        if on_paper:
            return structs.replace(self, paper=paper.insert(seat, mark), set_aside=set_aside)
        return structs.replace(self, paper=paper, set_aside=set_aside.insert(seat, mark))

    def _standing(self, mark: Mark, nearest: float | None) -> Mark:
        if mark.reason == ON_PAPER:
            return mark
        if mark.distance is not None:
            mark = replace(mark, correct=mark.distance == nearest, guess=mark.distance == nearest)
        correct = self.rulings.get(mark.text, mark.correct)
        if correct is None and self.revealed:
            correct = mark.guess
        return mark if correct is mark.correct else replace(mark, correct=correct)


def _without(mark: Mark, gone: frozenset[int]) -> Mark:
    if gone.isdisjoint(mark.seats):
        return mark
    return replace(mark, seats=tuple(seat for seat in mark.seats if seat not in gone))
