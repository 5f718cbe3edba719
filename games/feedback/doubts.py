"""The questions on which their figures cast doubt."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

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


@dataclass
class Played:
    """Some plays, summed up once for all the lists."""

    plays: QuerySet[Play]

    @cached_property
    def figures(self) -> dict[str, Figures]:
        return figures_of(self.plays, FEWEST_ANSWERS)

    @cached_property
    def stated(self) -> dict[str, str]:
        """The difficulty of each that is in use."""
        in_use = Question.objects.in_use().filter(uid__in=self.plays.values("uid"))
        return dict(in_use.values_list("uid", "difficulty"))


def misjudged(played: Played) -> list[Doubt]:
    """Those whose stated difficulty is wrong, the most answered first."""
    belies, found = cache(Figures.belies), _open(played, Matter.DIFFICULTY).items()
    return _in_order((uid, each) for uid, each in found if belies(each, played.stated[uid]))


def missed(played: Played) -> list[Doubt]:
    found = _open(played, Matter.MISSED).items()
    return _in_order((uid, figures) for uid, figures in found if figures.is_missed)


def set_difficulty(question: Question, difficulty: Difficulty, *, by: User) -> None:
    revise([question.pk], lambda _question: {"difficulty": difficulty.value}, by=by)


@serial_transaction()
def count_afresh(question: Question, matter: Matter) -> None:
    """It comes back only if later games cast the same doubt."""
    last = Play.objects.filter(uid=question.uid).aggregate(last=Max("pk", default=0))["last"]
    Settled.objects.get_or_create(uid=question.uid, matter=matter, play=last)


def _open(played: Played, matter: Matter) -> dict[str, Figures]:
    """Of the questions in use. Where the matter was settled once, only later plays count."""
    settled = Settled.objects.filter(matter=matter)
    since = settled.filter(uid=OuterRef("uid"), play__gte=OuterRef("pk"))
    later = played.plays.filter(uid__in=settled.values("uid")).exclude(Exists(since))
    uids = set(settled.values_list("uid", flat=True))
    found = {uid: each for uid, each in played.figures.items() if uid not in uids}
    found |= figures_of(later, FEWEST_ANSWERS)
    return {uid: figures for uid, figures in found.items() if uid in played.stated}


def _in_order(found: Iterable[tuple[str, Figures]]) -> list[Doubt]:
    return [Doubt(*each) for each in sorted(found, key=lambda each: (-each[1].tried, each[0]))]
