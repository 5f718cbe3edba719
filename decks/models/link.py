import secrets

from django.db import models

MOST_A_LINK = 500


def new_key() -> str:
    return secrets.token_urlsafe(16)


class ContributionLink(models.Model):
    """Lets whoever has its address add drafts to a deck."""

    deck = models.ForeignKey("decks.Deck", models.CASCADE, related_name="links")
    key = models.CharField(max_length=32, unique=True, default=new_key)
    received = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)
    revoked_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return str(self.deck)

    @property
    def is_full(self) -> bool:
        return self.received >= MOST_A_LINK
