"""Django's own command, with the care that a user's data needs."""

from contextlib import ExitStack
from typing import Any

from django.core.management.commands import migrate
from django.db import connection

from decks.locks import one_at_a_time
from dilim.database import company, copies, counters, schema


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        with one_at_a_time("migrate"), ExitStack() as self._held:
            self._needs_care = bool(schema.applied())  # a new database has nothing to lose
            with schema.all_or_nothing(), counters.kept():
                super().handle(*args, **options)

    def migration_progress_callback(
        self, action: str, migration: Any = None, fake: bool = False
    ) -> None:
        if action in ("apply_start", "unapply_start") and self._needs_care:
            self._needs_care = False
            self._take_care()
        schema.on_progress(action)
        super().migration_progress_callback(action, migration, fake)

    def _take_care(self) -> None:
        self._held.enter_context(company.alone("this release upgrades it"))
        message = "Upgrading the database."
        if connection.vendor == "sqlite":
            message += f" A copy of it as it was is in {copies.before_upgrade()}"
        self.stderr.write(message, style_func=str)
