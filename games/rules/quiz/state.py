from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum, auto
from functools import cached_property

from rpds import HashTrieMap

from games.rules.clock import GRACE, Clock, Paused, Resumed, Running, Stopped
from games.rules.game import Question
from games.rules.quiz.events import (
    Answered,
    Closed,
    Drawn,
    Ended,
    Event,
    Mark,
    Opened,
    Revealed,
    Ruled,
)
from games.rules.quiz.plan import HouseRules
from games.rules.quiz.standings import Standings
from games.rules.seats import Joined, Seats


class Phase(StrEnum):
    LOBBY = auto()
    QUESTION = auto()
    REVIEW = auto()
    REVEAL = auto()
    OVER = auto()


@dataclass(frozen=True)
class Asked:
    id: int  # its number in the quiz, from 1
    question: Question
    # A persistent map: copying a dict for each answer would cost the square of the room.
    answers: "HashTrieMap[int, str]" = field(default_factory=HashTrieMap)
    marks: tuple[Mark, ...] = ()
    revealed: bool = False

    @cached_property
    def mark_of(self) -> dict[int, Mark]:
        return {seat: mark for mark in self.marks for seat in mark.seats}


@dataclass(frozen=True)
class Quiz:
    rules: HouseRules
    phase: Phase = Phase.LOBBY
    seats: Seats = field(default_factory=Seats)
    questions: tuple[Question, ...] = ()
    asked: tuple[Asked, ...] = ()
    clock: Clock | None = None
    standings: Standings = field(default_factory=Standings)  # of the revealed questions

    @property
    def current(self) -> Asked:
        return self.asked[-1]


def deadline(quiz: Quiz) -> datetime | None:
    return quiz.clock.deadline + GRACE if isinstance(quiz.clock, Running) else None


def scores(asked: Iterable[Asked]) -> Counter[int]:
    """One point a right answer, whatever its speed."""
    return Counter(seat for a in asked for mark in a.marks if mark.correct for seat in mark.seats)


def evolve(quiz: Quiz, event: Event) -> Quiz:
    match event:
        case Joined(name=name):
            return replace(quiz, seats=quiz.seats.seat(name))
        case Drawn(questions):
            return replace(quiz, questions=questions)
        case Opened(until):
            asked = Asked(len(quiz.asked) + 1, quiz.questions[len(quiz.asked)])
            return replace(
                quiz, phase=Phase.QUESTION, asked=(*quiz.asked, asked), clock=Running(until)
            )
        case Answered(seat, text):
            return _with(
                quiz, replace(quiz.current, answers=quiz.current.answers.insert(seat, text))
            )
        case Paused(seconds_left):
            return replace(quiz, clock=Stopped(seconds_left))
        case Resumed(until):
            return replace(quiz, clock=Running(until))
        case Closed(marks):
            closed = _with(quiz, replace(quiz.current, marks=marks))
            return replace(closed, phase=Phase.REVIEW, clock=None)
        case Ruled(question, text, correct):
            asked = quiz.asked[question - 1]
            marks = tuple(replace(m, correct=correct) if m.text == text else m for m in asked.marks)
            return _rescored(_with(quiz, replace(asked, marks=marks)))
        case Revealed():
            marks = tuple(map(_settled, quiz.current.marks))
            revealed = _with(quiz, replace(quiz.current, marks=marks, revealed=True))
            return _rescored(replace(revealed, phase=Phase.REVEAL))
        case Ended():
            return replace(quiz, phase=Phase.OVER)


def _settled(mark: Mark) -> Mark:
    return replace(mark, correct=mark.guess) if mark.correct is None else mark


def _with(quiz: Quiz, asked: Asked) -> Quiz:
    return replace(quiz, asked=(*quiz.asked[: asked.id - 1], asked, *quiz.asked[asked.id :]))


def _rescored(quiz: Quiz) -> Quiz:
    return replace(quiz, standings=Standings(scores(a for a in quiz.asked if a.revealed)))
