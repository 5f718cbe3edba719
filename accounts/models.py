import hashlib
import secrets

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils.translation import gettext_lazy as _


class User(AbstractUser):
    """Our own model from the start: Django cannot swap it once data refers to it."""


class Token(models.Model):
    """An API token. Only its hash is stored, so a copy of the database signs nobody in."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens", verbose_name=_("user"))
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("API token")
        verbose_name_plural = _("API tokens")

    def __str__(self) -> str:
        return f"{self.user} ({self.created_at:%Y-%m-%d %H:%M})"


def issue_token(user: User) -> str:
    key = secrets.token_hex(32)
    Token.objects.create(user=user, digest=digest(key))
    return key


def token_holder(key: str) -> User | None:
    return User.objects.filter(tokens__digest=digest(key), is_active=True).first()


def digest(key: str) -> str:
    # A key is 256 random bits, so a slow password hash would add nothing.
    return hashlib.sha256(key.encode()).hexdigest()
