import secrets
from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.models import User
from decks.models import Deck

# No vowels, so no words; no digits, so nothing to mistake for a letter.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def is_code(text: str) -> bool:
    return len(text) == CODE_LENGTH and set(text) <= set(CODE_LETTERS)


def new_secret() -> str:
    return secrets.token_hex(32)


class GameSet(models.QuerySet["Game"]):
    def visible_to(self, user: User) -> Self:
        return self.all() if user.is_superuser else self.filter(host=user)


class Game(models.Model):
    code = models.CharField(max_length=12, unique=True, default=new_code)
    kind = models.CharField(max_length=20)
    rules = models.JSONField()
    secret = models.CharField(max_length=64, default=new_secret)  # signs its tokens
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="games"
    )
    deck = models.ForeignKey(Deck, models.SET_NULL, null=True, related_name="games")
    # Copied from the deck, which may change or go.
    title = models.CharField(max_length=200, blank=True)
    own_labels = models.JSONField(default=dict)
    created_at = models.DateTimeField(auto_now_add=True)
    venue = models.ForeignKey("games.Venue", models.SET_NULL, null=True, related_name="games")
    rehearsal = models.BooleanField(default=False)  # it counts as no play
    listed = models.BooleanField(default=False)  # among the open tables
    opener = models.CharField(max_length=64, blank=True)  # a hash that stands for a visitor
    purged_at = models.DateTimeField(null=True)  # when the names were taken out of its log

    # Derived from the log, for lists and the sweep.
    version = models.PositiveIntegerField(default=0)
    phase = models.CharField(max_length=20, default="lobby")
    deadline = models.DateTimeField(null=True, db_index=True)
    active_at = models.DateTimeField(default=timezone.now)  # of its last event

    objects = GameSet.as_manager()

    def __str__(self) -> str:
        return self.code


class Event(models.Model):
    """One entry of a game's log. The log is the truth, and is only ever added to."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="events", db_index=False)
    sequence = models.PositiveIntegerField()
    format = models.PositiveSmallIntegerField()
    type = models.CharField(max_length=40)
    body = models.JSONField()
    sender = models.CharField(max_length=20)
    command_id = models.CharField(max_length=200, blank=True)
    at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_event_a_number", fields=["game", "sequence"])
        ]

    def __str__(self) -> str:
        return f"{self.sequence}: {self.type}"
