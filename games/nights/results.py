"""How a quiz went, as the log has it now."""

from dataclasses import dataclass, replace

import msgspec
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from games.live.orders import scene_of
from games.models import Game
from games.nights.wording import TRUTHS, claimed, round_name, truth


@dataclass(frozen=True)
class PlayedRound:
    title: str
    questions: list[int]  # those that have been asked


@dataclass(frozen=True)
class Asked:
    id: int
    round: int  # 0 for a tie-break
    text: str
    answer: str
    void: bool
    right: int
    tried: int
    claim: str  # what was put as true or false

    @property
    def as_put(self) -> str:
        return f"{self.text} {claimed(self.claim)}" if self.claim else self.text

    @property
    def solution(self) -> str:
        return truth(self.claim, self.answer) if self.claim else self.answer

    def worded(self, given: str) -> str:
        """A phone sends true and false in English."""
        return str(TRUTHS.get(given, given)) if self.claim else given

    @property
    def percent(self) -> int | None:
        return round(100 * self.right / self.tried) if self.tried else None


@dataclass(frozen=True)
class Adjustment:
    points: int
    reason: str


@dataclass(frozen=True)
class Answer:
    question: int
    text: str
    correct: bool | None


@dataclass(frozen=True)
class Team:
    seat: int
    name: str
    score: int
    place: int
    paper: bool
    rounds: list[int]
    joker: int | None
    adjustments: list[Adjustment]
    points: list[int]  # for each question, before the joker
    answers: list[Answer]

    @property
    def adjusted(self) -> int:
        return sum(each.points for each in self.adjustments)

    def answer_to(self, asked: Asked) -> Answer | None:
        given = next((each for each in self.answers if each.question == asked.id), None)
        return given and replace(given, text=asked.worded(given.text))


@dataclass(frozen=True)
class Section:
    """A round, or the tie-breaks."""

    number: int
    name: str
    questions: list[Asked]


@dataclass(frozen=True)
class Results:
    rounds: list[PlayedRound]
    questions: list[Asked]
    players: list[Team]

    @property
    def round_names(self) -> list[str]:
        return [round_name(number, each.title) for number, each in enumerate(self.rounds, 1)]

    @property
    def sections(self) -> list[Section]:
        """Those that have begun."""
        names = [*enumerate(self.round_names, 1), (0, _("Tie-breaks"))]
        every = (Section(n, name, [q for q in self.questions if q.round == n]) for n, name in names)
        return [section for section in every if section.questions]

    @property
    def is_adjusted(self) -> bool:
        return any(team.adjustments for team in self.players)


def quizzes_of(user: User) -> QuerySet[Game]:
    return Game.objects.visible_to(user).filter(kind="quiz")


def results_of(game: Game) -> Results:
    results = msgspec.convert(scene_of(game).results(), Results)
    results.players.sort(key=lambda team: (team.place, team.seat))
    return results
