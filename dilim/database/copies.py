"""What an upgrade or a restore keeps aside, in the data folder."""

import os
import secrets
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import timedelta
from itertools import count
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

from decks.refusal import Refusal

KEPT = 3  # of each occasion
ABANDONED_AFTER = 60 * 60  # seconds in which nothing was added to a draft


def folder() -> Path:
    return Path(settings.DATA_DIR, "copies")


def every(occasion: str = "*") -> list[Path]:
    """The oldest first."""
    return sorted(folder().glob(f"before-{occasion}-[0-9][0-9][0-9][0-9]-*"))


def new_name(occasion: str, suffix: str) -> Path:
    folder().mkdir(mode=0o700, exist_ok=True)
    times = (timezone.now() + timedelta(seconds=late) for late in count())
    names = (folder() / f"before-{occasion}-{at:%Y-%m-%d-%H%M%S}{suffix}" for at in times)
    return next(name for name in names if not name.exists())


def thin_out(occasion: str, newest: Path, spared: timedelta = timedelta()) -> None:
    """`newest` stays, even where the clock was wrong, and so does any younger than `spared`."""
    for old in [each for each in every(occasion) if each != newest][: 1 - KEPT]:
        if spared and old.stat().st_mtime > time.time() - spared.total_seconds():
            continue
        if old.is_dir():
            shutil.rmtree(old)
        else:
            old.unlink()


def before_upgrade() -> Path:
    """SQLite's file as last committed, with what is still in its write-ahead log."""
    try:
        with (
            drafted(path := new_name("upgrade", ".sqlite3")) as draft,
            closing(sqlite3.connect(connection.settings_dict["NAME"])) as source,
            closing(sqlite3.connect(draft)) as copy,
        ):
            source.backup(copy)
    except (OSError, sqlite3.Error) as error:
        raise Refusal(
            f"The database needs an upgrade, and cannot be copied to {folder()} first "
            f"({getattr(error, 'strerror', error)}). Nothing has changed. "
            "Is there room on the disk for a copy?"
        ) from error
    thin_out("upgrade", path)
    return path


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """An empty file that only its owner may read. It takes the place of `path` once it is whole."""
    for left in path.parent.glob(".dilim-*.part"):
        with suppress(OSError):
            if left.stat().st_mtime < time.time() - ABANDONED_AFTER:
                left.unlink()
    draft = path.with_name(f".dilim-{secrets.token_hex(8)}.part")
    draft.touch(mode=0o600, exist_ok=False)
    try:
        yield draft
        to_disk(draft)
        draft.replace(path)
        to_disk(path.parent)
    finally:
        draft.unlink(missing_ok=True)


def to_disk(path: Path) -> None:
    """A file's content, or a folder's list of names, so that it outlives a power cut."""
    if path.is_file():
        with path.open("r+b") as file:
            os.fsync(file)
        return
    with suppress(OSError):  # Windows and some network drives cannot, and need not
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
