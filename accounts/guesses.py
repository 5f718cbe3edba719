"""The limits on wrong passwords."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import SignInNote

PAUSE = timedelta(seconds=30)
FAMILIAR_FOR = timedelta(days=90)


@dataclass(frozen=True)
class Guesses:
    """Allows `burst` at once, and one for each PAUSE after that."""

    kind: str
    burst: int

    def wait(self, guesser: str) -> float:
        debt = _until(_key(self.kind, guesser)) - timezone.now()
        return max(0, (debt - (self.burst - 1) * PAUSE).total_seconds())

    @transaction.atomic
    def count(self, guesser: str) -> None:
        notes, now = SignInNote.objects.select_for_update(), timezone.now()
        note, _ = notes.get_or_create(key=_key(self.kind, guesser), defaults={"until": now})
        note.until = max(note.until, now) + PAUSE
        note.save()


BY_ADDRESS = Guesses("address", burst=10)
BY_NAME = Guesses("name", burst=20)  # for a guesser with many addresses


def wait(name: str, address: str) -> float:
    """Guesses at a name do not lock its owner out of an address from which they have signed in."""
    if not settings.RATE_LIMITS:
        return 0
    is_familiar = _until(_key("familiar", f"{address} {name}")) > timezone.now()
    return max(BY_ADDRESS.wait(address), 0 if is_familiar else BY_NAME.wait(name))


def note_wrong(name: str, address: str) -> None:
    if settings.RATE_LIMITS:
        SignInNote.objects.filter(until__lt=timezone.now()).delete()
        BY_ADDRESS.count(address)
        BY_NAME.count(name)


def note_right(name: str, address: str) -> None:
    key, until = _key("familiar", f"{address} {name}"), timezone.now() + FAMILIAR_FOR
    SignInNote.objects.update_or_create(key=key, defaults={"until": until})


def forgive(name: str) -> None:
    """And every address, since nothing says at which one the name's owner sits."""
    SignInNote.objects.filter(key=_key(BY_NAME.kind, name)).delete()
    SignInNote.objects.filter(key__startswith=f"{BY_ADDRESS.kind}/").delete()


def _until(key: str) -> datetime:
    note = SignInNote.objects.filter(key=key).first()
    return note.until if note else timezone.now()


def _key(kind: str, what: str) -> str:
    """Hashed: a wrong name is often a password, typed into the wrong field."""
    return f"{kind}/{salted_hmac(kind, what, algorithm='sha256').hexdigest()}"
