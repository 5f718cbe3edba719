from typing import Self

from django.db import models
from django.db.models import F, Q

from decks.models.question import Question
from decks.terms import Status


class PairSet(models.QuerySet["Pair"]):
    def open(self) -> Self:
        """Those that wait for an editor. To retire one of the two also settles a pair."""
        retired = Q(first__status=Status.RETIRED) | Q(second__status=Status.RETIRED)
        return self.filter(different=False).exclude(retired)


class Pair(models.Model):
    """Two questions that seem to ask the same, the older one first."""

    first = models.ForeignKey(Question, models.CASCADE, related_name="+", db_index=False)
    second = models.ForeignKey(Question, models.CASCADE, related_name="+")
    likeness = models.CharField(max_length=20)
    different = models.BooleanField(default=False)  # an editor says so, for good

    objects = PairSet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_pair", fields=["first", "second"]),
            models.CheckConstraint(name="older_first", condition=Q(first__lt=F("second"))),
        ]

    def __str__(self) -> str:
        return f"{self.first} / {self.second}"
