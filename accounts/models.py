import hashlib
import secrets
from contextlib import suppress

from django.contrib.auth.models import AbstractUser
from django.db import OperationalError, models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

LONGEST_TOKEN_NAME = 100
SHOWN_OF_A_KEY = 6


class User(AbstractUser):
    """Our own model from the start: Django cannot swap it once data refers to it."""


class Token(models.Model):
    """An API token. Only its hash is stored, so a copy of the database signs nobody in."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens", verbose_name=_("user"))
    digest = models.CharField(max_length=64, unique=True, editable=False)
    name = models.CharField(
        _("name"),
        max_length=LONGEST_TOKEN_NAME,
        blank=True,
        default="",
        help_text=_("What it is for, so that you know later which one to revoke."),
    )
    start = models.CharField(_("begins with"), max_length=8, default="", editable=False)
    read_only = models.BooleanField(
        _("read-only"),
        default=False,
        help_text=_("It reads and exports what its account may, and changes nothing."),
    )
    used_on = models.DateField(_("last used"), null=True, editable=False)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("API token")
        verbose_name_plural = _("API tokens")

    def __str__(self) -> str:
        return f"{self.name or self.user} ({self.created_at:%Y-%m-%d %H:%M})"

    def note_use(self) -> None:
        """Only the day is kept, so that reading seldom writes; and it works on a full disk."""
        if self.used_on != (today := timezone.localdate()):
            with suppress(OperationalError):
                Token.objects.filter(pk=self.pk).update(used_on=today)


class SignInNote(models.Model):
    """What the limits on wrong passwords remember. It is stored, so that all workers count
    together and a restart forgives nothing."""

    key = models.CharField(max_length=80, unique=True)
    until = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key


def issue_token(user: User, name: str = "", *, read_only: bool = False) -> str:
    key = secrets.token_hex(32)
    start = key[:SHOWN_OF_A_KEY]
    Token.objects.create(user=user, digest=digest(key), start=start, name=name, read_only=read_only)
    return key


def token_with(key: str) -> Token | None:
    tokens = Token.objects.select_related("user")
    return tokens.filter(digest=digest(key), user__is_active=True).first()


def digest(key: str) -> str:
    # A key is 256 random bits, so a slow password hash would add nothing.
    return hashlib.sha256(key.encode()).hexdigest()
