"""Restoring a backup: all of it, or nothing."""

import shlex
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from django.db import DatabaseError, DataError, IntegrityError, connection

from decks.chunking import Progress, stage
from decks.locks import one_at_a_time
from decks.refusal import Refusal
from dilim.backup import fitting, folder, loading, replacing, staging
from dilim.backup.fitting import Misfit
from dilim.backup.reading import Backup
from dilim.backup.saving import save
from dilim.backup.tables import quoted
from dilim.database import company, copies, schema

# Whoever tries one backup after another must not lose the copy of what was there at first.
TRYING = timedelta(days=7)
# A database with rows in no others is empty. A session is only a visitor's cookie.
NOBODYS = {
    "auth_group",
    "auth_group_permissions",
    "auth_permission",
    "django_content_type",
    "django_migrations",
    "django_session",
}


def check(backup: Backup, progress: Progress) -> list[Misfit]:
    """Refuses a damaged file. Returns the values that this database would refuse."""
    misfits: list[Misfit] = []
    is_moving = (backup.contents.database, connection.vendor) == ("sqlite", "postgresql")
    backup.check_files()
    for table, rows in backup.every_row(progress):
        if is_moving:
            fitting.for_postgresql(table, rows, misfits)
    return misfits


def restore(backup: Backup, progress: Progress, *, overwrite: bool) -> Path | None:
    """Of a backup that has been checked. Returns where what it replaced is kept."""
    with one_at_a_time("migrate"), company.alone("a restore"):
        with suppress(DatabaseError):  # it may be what the restore is to mend
            staging.settle()
        is_used = has_data()
        if is_used and not overwrite:
            raise _occupied(backup)
        try:
            kept = _keep_aside(stage(progress, 0, 20)) if is_used else None
            _replace(backup, _outgoing(backup, kept), stage(progress, 20 * is_used, 100))
        except OSError as error:
            cause = f"{error.strerror} ({error.filename or staging.place().parent})"
            raise Refusal(f"Cannot restore {backup.path}: {cause}.") from error
        except (DataError, IntegrityError) as error:
            cause = str(error).partition("\n")[0]
            raise Refusal(f"The database refuses a row of {backup.path}: {cause}") from error
        if kept:
            copies.thin_out("restore", kept, TRYING)
        return kept


def _replace(backup: Backup, outgoing: list[str], progress: Progress) -> None:
    try:
        staging.unpack(backup)
        with replacing.new_database():
            loading.load(backup, progress)
            staging.sign(outgoing)
    finally:
        staging.settle()


def has_data() -> bool:
    try:
        with connection.cursor() as cursor:
            for name in set(schema.stored_tables()) - NOBODYS:
                cursor.execute(f"SELECT 1 FROM {quoted(name)} LIMIT 1")
                if cursor.fetchone():
                    return True
    except DatabaseError:
        if connection.vendor != "sqlite":
            raise
        return True  # a damaged file, from which something may still be saved
    return False


def _occupied(backup: Backup) -> Refusal:
    return Refusal(
        f"There is data in {schema.place()} already, if only the account and the starter decks "
        "of a first `dilim serve`. Nothing has changed. To replace it, keeping a copy aside:\n"
        f"  dilim restore {shlex.quote(str(backup.path))} --overwrite"
    )


def _keep_aside(progress: Progress) -> Path:
    """As a backup, which can be restored in turn; failing that, as SQLite's file in a folder."""
    try:
        save(path := copies.new_name("restore", ".dilim"), progress)
    except (schema.Newer, DatabaseError) as error:
        if connection.vendor != "sqlite":
            raise Refusal(
                f"This release cannot keep a copy of {schema.place()}: it is newer, or damaged. "
                "Restore into an empty database instead."
            ) from error
        replacing.copy_file_to(path := copies.new_name("restore", ""))
    return path


def _outgoing(backup: Backup, kept: Path | None) -> list[str]:
    """Files stay unless a copy has them: they may belong to the SQLite site that is being moved."""
    if not (kept and kept.is_file()):
        return []
    return sorted(set(folder.names()) - {*backup.contents.files, folder.KEY})
