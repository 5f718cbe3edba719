"""Getting the database ready, and saying in one line when it cannot be used."""

from django.core.management import call_command
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor

from decks.locks import one_at_a_time


def migrate() -> None:
    with one_at_a_time("migrate"):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def trouble(error: Error) -> str:
    config = connection.settings_dict
    cause = str(error).strip().partition("\n")[0]
    if connection.vendor == "sqlite":
        return f"Cannot use the database {config['NAME']}: {cause}"
    where = f"{config['HOST'] or 'localhost'}:{config['PORT'] or 5432}/{config['NAME']}"
    return f"Cannot use the PostgreSQL database {where} of DATABASE_URL: {cause}"
