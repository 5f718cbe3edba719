"""The files that jobs wait for or have made. They are kept for a week."""

import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from django.conf import settings

from decks.files import keep_upload

KEPT_FOR = 7 * 24 * 60 * 60


def keep(name: str, parts: Iterable[bytes]) -> str:
    """Returns its key. `name` is only for a message."""
    key = secrets.token_hex(12)
    _clear_away(path_of(key).parent)
    keep_upload(name, path_of(key), parts)
    return key


def path_of(key: str) -> Path:
    return Path(settings.DATA_DIR, "job-files", key)


def made(name: str, parts: Iterable[bytes]) -> dict[str, object]:
    """For a job's result."""
    key = keep(name, parts)
    return {"key": key, "file_name": name, "size": path_of(key).stat().st_size}


def _clear_away(folder: Path) -> None:
    for file in folder.glob("*"):
        with suppress(FileNotFoundError):  # another process was quicker
            if file.stat().st_mtime < time.time() - KEPT_FOR:
                file.unlink()
