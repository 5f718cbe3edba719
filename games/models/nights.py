from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from decks.models import Deck

LONGEST_NAME = 200


class VenueSet(models.QuerySet["Venue"]):
    def visible_to(self, user: User) -> Self:
        """Hosts who name the same venue share its memory."""
        if user.is_superuser:
            return self.all()
        return self.filter(
            Q(pk__in=user.plans.values("venue")) | Q(pk__in=user.games.values("venue"))
        )


class Venue(models.Model):
    name = models.CharField(_("Name"), max_length=LONGEST_NAME)
    memory_days = models.PositiveIntegerField(
        _("Remembers a question"),
        null=True,
        blank=True,
        choices=[
            (None, _("For good")),
            (730, _("For two years")),
            (365, _("For a year")),
            (183, _("For six months")),
            (91, _("For three months")),
        ],
    )

    objects = VenueSet.as_manager()

    def __str__(self) -> str:
        return self.name


class Season(models.Model):
    """The start of a venue's new table. Its first season needs none."""

    venue = models.ForeignKey(Venue, models.CASCADE, related_name="seasons")
    began_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.venue}: {self.began_at:%Y-%m-%d}"


class PlanSet(models.QuerySet["Plan"]):
    def visible_to(self, user: User) -> Self:
        return self.all() if user.is_superuser else self.filter(host=user)


class Plan(models.Model):
    """A night before it is played."""

    host = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="plans"
    )
    title = models.CharField(max_length=LONGEST_NAME)
    venue = models.ForeignKey(Venue, models.SET_NULL, null=True, related_name="plans")
    decks = models.ManyToManyField(Deck, related_name="+")
    rules = models.JSONField(default=dict)  # the quiz's house rules, without the rounds
    programme = models.JSONField(default=dict)  # see games.nights.programme
    before = models.JSONField(default=list)  # its last programmes, for undoing
    revision = models.PositiveIntegerField(default=0)
    games = models.ManyToManyField("games.Game", related_name="plans")
    updated_at = models.DateTimeField(auto_now=True)

    objects = PlanSet.as_manager()

    def __str__(self) -> str:
        return self.title


class Outcome(models.Model):
    """A night's final table. It spares the season's page the replay of every log."""

    game = models.OneToOneField("games.Game", models.CASCADE, primary_key=True, related_name="+")
    version = models.PositiveIntegerField()  # the game's: a later ruling makes this stale
    standings = models.JSONField()  # [name, score, place] of each team
    counts = models.BooleanField(default=True)  # towards the season

    def __str__(self) -> str:
        return str(self.game)

    @property
    def winners(self) -> list[str]:
        return [name for name, score, place in self.standings if place == 1 and score > 0]
