"""A restore's files wait here until its database is in place.

That one step decides. If the restore is killed, the next command moves them in or throws them away.
"""

import shutil
from dataclasses import dataclass
from pathlib import Path

import msgspec
from django.conf import settings
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from decks.locks import one_at_a_time
from dilim import environment
from dilim.backup import folder
from dilim.backup.reading import Backup
from dilim.database import copies, schema


@dataclass(frozen=True)
class Receipt:
    database: str
    birth: str  # when its first migration ran, which tells it from the one that it replaces
    outgoing: list[str]  # files that go, since they are kept aside and the backup has none such


def place() -> Path:
    return Path(settings.DATA_DIR, "restoring")


def unpack(backup: Backup) -> None:
    discard()
    place().mkdir(mode=0o700)
    for name in backup.contents.files:
        (path := place() / name).parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        with path.open("wb") as file:
            file.writelines(backup.file(name))
        copies.to_disk(path)


def sign(outgoing: list[str]) -> None:
    """While the new database is the one in use, and before it is committed."""
    with copies.drafted(_receipt()) as draft:
        draft.write_bytes(msgspec.json.encode(Receipt(_database(), _birth(), outgoing)))


def settle() -> None:
    """Hold the lock on migrations."""
    if _receipt().exists():
        receipt = msgspec.json.decode(_receipt().read_bytes(), type=Receipt)
        if receipt.database != _database():  # DATABASE_URL is not what it was
            return
        if receipt.birth == _birth():
            _move_in(receipt)
    discard()


def settle_if_left() -> None:
    if place().exists():
        with one_at_a_time("migrate"):
            settle()


def discard() -> None:
    _receipt().unlink(missing_ok=True)
    if place().exists():
        shutil.rmtree(place())


def _move_in(receipt: Receipt) -> None:
    """Safe to repeat. The media may be on another disk."""
    for name in folder.names(place()):
        (path := folder.path_of(name)).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(place() / name, path)
    for name in receipt.outgoing:
        folder.path_of(name).unlink(missing_ok=True)
    settings.SECRET_KEY = environment.secret_key(settings.DATA_DIR)  # this command may be `serve`


def _receipt() -> Path:
    return place() / "receipt.json"


def _database() -> str:
    return "SQLite" if connection.vendor == "sqlite" else schema.place()


def _birth() -> str:
    recorder = MigrationRecorder(connection)
    first = recorder.migration_qs.order_by("pk").first() if recorder.has_table() else None
    return str(first and first.applied)
