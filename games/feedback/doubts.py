"""The questions on which their figures cast doubt."""

from dataclasses import dataclass

from django.db.models import Exists, Max, OuterRef, QuerySet

from accounts.models import User
from decks.editing.revising import revise
from decks.labels import DIFFICULTIES
from decks.locks import serial_transaction
from decks.models import Question
from decks.terms import Difficulty
from games.feedback.figures import FEWEST_ANSWERS, Figures, figures_of
from games.models.plays import Matter, Play, Settled


@dataclass(frozen=True)
class Doubt:
    uid: str
    figures: Figures

    @property
    def plays_as(self) -> str:
        return str(DIFFICULTIES[self.figures.plays_as])


def misjudged(plays: QuerySet[Play]) -> list[Doubt]:
    """Those whose stated difficulty is wrong, the most answered first."""
    found = _open(plays, Matter.DIFFICULTY)
    return [doubt for doubt, stated in found if doubt.figures.belies(stated)]


def missed(plays: QuerySet[Play]) -> list[Doubt]:
    return [doubt for doubt, _stated in _open(plays, Matter.MISSED) if doubt.figures.is_missed]


def set_difficulty(question: Question, difficulty: Difficulty, *, by: User) -> None:
    revise([question.pk], lambda _question: {"difficulty": difficulty.value}, by=by)


@serial_transaction()
def count_afresh(question: Question, matter: Matter) -> None:
    """It comes back only if later games cast the same doubt."""
    last = Play.objects.filter(uid=question.uid).aggregate(last=Max("pk", default=0))["last"]
    Settled.objects.get_or_create(uid=question.uid, matter=matter, play=last)


def _open(plays: QuerySet[Play], matter: Matter) -> list[tuple[Doubt, str]]:
    """Each with its stated difficulty."""
    settled = Settled.objects.filter(uid=OuterRef("uid"), matter=matter, play__gte=OuterRef("pk"))
    figures = figures_of(plays.exclude(Exists(settled)), FEWEST_ANSWERS)
    played = Question.objects.in_use().filter(uid__in=plays.values("uid"))
    found = [
        (Doubt(uid, figures[uid]), stated)
        for uid, stated in played.values_list("uid", "difficulty")
        if uid in figures
    ]
    return sorted(found, key=lambda each: (-each[0].figures.tried, each[0].uid))
