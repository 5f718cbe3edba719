"""What is agreed before a quiz. Every player may see it, so it holds no question."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal

from decks.judging import AnswerRules

MOST_SEATS = 10_000
MOST_QUESTIONS = 500
MOST_ROUNDS = 20
LONGEST_TITLE = 60


class Style(StrEnum):
    TYPED = auto()
    CHOICE = auto()
    TRUE_FALSE = auto()
    PICTURE = auto()
    SOUND = auto()
    NEAREST = auto()


@dataclass(frozen=True)
class Round:
    title: str = ""
    style: Style = Style.TYPED
    questions: int = 10
    seconds: int | None = None  # None is the night's limit, and 0 leaves it to the host
    reveal: Literal["question", "round"] = "question"
    speed_bonus: bool = False
    answer_rules: AnswerRules | None = None  # None is the night's


@dataclass(frozen=True)
class HouseRules(AnswerRules):
    seconds: int = 30
    questions: int = 10  # in all
    seats: int = MOST_SEATS
    timed: bool = True  # or else the host closes each question
    rounds: tuple[Round, ...] = ()
    joker: bool = False  # each team doubles one round
    speed_bonus: bool = False  # in every round

    def seconds_in(self, round: Round) -> int:
        """0 where there is no clock."""
        if round.seconds is not None:
            return round.seconds
        return self.seconds if self.timed else 0

    def has_bonus(self, round: Round) -> bool:
        return (self.speed_bonus or round.speed_bonus) and self.seconds_in(round) > 0
