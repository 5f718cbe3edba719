from django.db import models

from decks.terms import LONGEST_UID


class Play(models.Model):
    """How a question went in a game, derived from the log. See games.rules.game.Play."""

    game = models.ForeignKey("games.Game", models.CASCADE, related_name="plays", db_index=False)
    number = models.PositiveIntegerField()
    uid = models.CharField(max_length=LONGEST_UID, db_index=True)
    options = models.PositiveSmallIntegerField(default=0)
    tried = models.PositiveIntegerField(default=0)
    right = models.PositiveIntegerField(default=0)
    strong_tried = models.PositiveIntegerField(default=0)
    strong_right = models.PositiveIntegerField(default=0)
    ruled_right = models.JSONField(default=list)
    ruled_wrong = models.JSONField(default=list)
    reports = models.JSONField(default=list)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_play_a_number", fields=["game", "number"])]

    def __str__(self) -> str:
        return f"{self.number}: {self.uid}"
