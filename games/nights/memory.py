"""What a venue has heard: the questions that its games asked, rehearsals aside."""

from datetime import datetime, timedelta
from functools import lru_cache

from django.db.models import Max, QuerySet
from django.utils import timezone

from decks.folding import fold
from decks.locks import serial_transaction
from decks.models import DeletedQuestion, Question, Translation
from games.models.nights import Plan, Venue
from games.models.plays import Play
from games.nights.facts import Fact, Facts, facts_of

# What a Fact is made of.
WORDING = ("uid", "text", "answer", "note", "media", "distractors", "needs_choices")


def find_venue(name: str) -> Venue | None:
    """Case and accents do not tell two venues apart."""
    return next((v for v in Venue.objects.order_by("pk") if fold(v.name) == fold(name)), None)


@serial_transaction("venues")
def venue_named(name: str) -> Venue | None:
    """It is made if need be; None for no name. Until something refers to it, it may be dropped."""
    return (find_venue(name) or Venue.objects.create(name=name)) if fold(name) else None


@serial_transaction("venues")
def drop_unused_venues() -> None:
    """Such as one that was a slip of the keyboard."""
    Venue.objects.filter(plans=None, games=None).delete()


def remembered(venue: Venue | None) -> QuerySet[Play]:
    if venue is None:
        return Play.objects.none()
    plays = Play.objects.filter(game__venue=venue)
    if venue.memory_days is None:
        return plays
    return plays.filter(game__created_at__gt=timezone.now() - timedelta(venue.memory_days))


class Memory:
    def __init__(self, venue: Venue | None, apart_from: Plan | None = None) -> None:
        plays = remembered(venue)
        plays = plays.exclude(game__plans=apart_from) if apart_from else plays
        last_times = plays.values_list("uid").annotate(last=Max("game__created_at"))
        self._when: dict[str, datetime] = dict(last_times)
        heard = Question.objects.filter(uid__in=plays.values("uid"))
        gone = DeletedQuestion.objects.filter(uid__in=plays.values("uid"))
        self._facts = _facts(
            frozenset(heard.values_list("pk", "uid", "revision")),
            frozenset(gone.values_list("pk", "uid")),
            Translation.objects.count(),
        )

    def heard_at(self, fact: Fact) -> datetime | None:
        """When the venue heard it, in whatever words or language."""
        if fact.question.uid in self._when:
            return self._when[fact.question.uid]
        same = self._facts.repeated_by(fact)
        return self._when.get(same.question.uid) if same else None


@lru_cache(maxsize=2)
def _facts(
    heard: frozenset[tuple[int, str, int]], gone: frozenset[tuple[int, str]], _links: int
) -> Facts:
    """Kept for the planner's next click: two years of nights take most of a second to read."""
    questions = Question.objects.only(*WORDING).in_bulk([each[0] for each in heard])
    deleted = DeletedQuestion.objects.in_bulk([each[0] for each in gone])
    return Facts(facts_of([*questions.values(), *map(_stand_in, deleted.values())]))


def _stand_in(gone: DeletedQuestion) -> Question:
    """A duplicate that was merged lives on in the question that was kept."""
    wording = {name: gone.version[name] for name in WORDING if name in gone.version}
    return Question(pk=gone.merged_into or gone.pk, uid=gone.uid, **wording)
