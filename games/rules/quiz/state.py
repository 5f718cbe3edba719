from datetime import datetime
from enum import StrEnum, auto
from functools import cached_property

from msgspec import Struct, field
from msgspec.structs import replace

from games.rules.clock import Clock, first_due
from games.rules.game import Question
from games.rules.quiz.asked import Asked
from games.rules.quiz.house_rules import HouseRules, Round, Style
from games.rules.quiz.standings import Book, Entries, Standings
from games.rules.quiz.teams import Teams

TIE_BREAK = Round(style=Style.NEAREST, questions=1)


class Phase(StrEnum):
    LOBBY = auto()
    QUESTION = auto()
    REVIEW = auto()
    REVEAL = auto()
    INTERVAL = auto()
    OVER = auto()


class Quiz(Struct, frozen=True, dict=True):
    """Each answer makes a new one, and a dataclass takes far longer to copy."""

    rules: HouseRules
    phase: Phase = Phase.LOBBY
    at: int = 0  # the question on screen; in an interval, the round's last
    teams: Teams = field(default_factory=Teams)
    questions: tuple[Question, ...] = ()
    tie_breaks: tuple[Question, ...] = ()
    asked: tuple[Asked, ...] = ()
    clock: Clock | None = None
    book: Book = field(default_factory=Book)
    standings: Standings = field(default_factory=Standings)  # of the revealed questions

    @property
    def current(self) -> Asked:
        return self.asked[self.at - 1]

    @cached_property
    def entries(self) -> Entries:
        return self.standings.entries(self.teams)

    @property
    def step(self) -> str:
        return f"{self.phase}/{self.at}"

    @property
    def rounds(self) -> tuple[Round, ...]:
        return self.rules.rounds or (Round(questions=len(self.questions) or self.rules.questions),)

    @property
    def rounds_begun(self) -> int:
        return (self.asked[-1].round_number or len(self.rounds)) if self.asked else 0

    @property
    def team_count(self) -> int:
        return len(self.teams) - len(self.book.removed)

    @property
    def seats(self) -> list[int]:
        return [seat for seat in range(len(self.teams)) if seat not in self.book.removed]

    def find(self, id: int) -> Asked | None:
        return self.asked[id - 1] if 1 <= id <= len(self.asked) else None

    def unasked(self) -> Asked:
        """The next question, as it will be put. After the last come the tie-breaks."""
        id = number = len(self.asked) + 1
        for round_number, round in enumerate(self.rounds, 1):
            if number <= round.questions:
                return self._put(id, self.questions[id - 1], round, round_number, number)
            number -= round.questions
        tie_break = self._put(id, self.tie_breaks[number - 1], TIE_BREAK, 0, number)
        return replace(tie_break, rivals=self.standings.level)

    def holding(self, asked: Asked) -> "Quiz":
        return replace(self, asked=(*self.asked[: asked.id - 1], asked, *self.asked[asked.id :]))

    def rescored(self) -> "Quiz":
        revealed = tuple(asked for asked in self.asked if asked.revealed)
        return replace(self, standings=Standings(revealed, self.book))

    def _put(
        self, id: int, question: Question, round: Round, round_number: int, number: int
    ) -> Asked:
        seconds = self.rules.seconds_in(round)
        bonus = bool(round_number) and self.rules.has_bonus(round)
        removed = self.book.removed
        return Asked(id, question, round, round_number, number, seconds, bonus, removed=removed)


def deadline(quiz: Quiz) -> datetime | None:
    return first_due(quiz.clock)
