"""Getting the database ready, and saying in one line when it cannot be used."""

from django.core.management import call_command
from django.db import Error
from django.db.backends.signals import connection_created

from decks.locks import one_at_a_time
from dilim.database import schema


def migrate() -> None:
    with one_at_a_time("migrate"):  # waits for an upgrade or a restore that is under way
        is_behind = schema.known() - schema.applied()
    if is_behind:
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def refuse_newer(**signal: object) -> None:
    """At the first connection."""
    connection_created.disconnect(refuse_newer)
    schema.applied()


def trouble(error: Error) -> str:
    cause = str(error).strip().partition("\n")[0]
    return f"Cannot use {schema.place()}: {cause}"
