import os
import secrets

from accounts.models import User
from decks.locks import one_at_a_time


def create() -> str | None:
    """Make `admin` if there is no account. Returns its password where that had to be made up."""
    with one_at_a_time("first-account"):
        if User.objects.exists():
            return None
        chosen = os.environ.get("DILIM_ADMIN_PASSWORD")
        password = chosen or "-".join(secrets.token_hex(3) for _ in range(3))
        User.objects.create_superuser("admin", password=password)
    return None if chosen else password
