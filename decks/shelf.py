"""What jobs wait for or have made. An entry is there whole or not at all, for a week."""

import secrets
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings

from decks.files import draft_of, keep_upload

KEPT_FOR = 7 * 24 * 60 * 60
# Whoever has not written to a draft for so long was killed.
DRAFTS_KEPT_FOR = 60 * 60


@dataclass(frozen=True)
class Shelf:
    name: str

    def path_of(self, key: str) -> Path:
        return Path(settings.DATA_DIR, self.name, key)

    def keep(self, key: str, file_name: str, parts: Iterable[bytes]) -> Path:
        """As one file. `file_name` is only for a message."""
        self.clear_away()
        keep_upload(file_name, self.path_of(key), parts)
        return self.path_of(key)

    @contextmanager
    def filling(self, key: str) -> Iterator[Path]:
        """As a folder, which takes its place, or that of an earlier try, once it is full."""
        self.clear_away()
        draft = draft_of(self.path_of(key))
        try:
            draft.mkdir(parents=True)
            yield draft
            _remove(self.path_of(key))
            draft.rename(self.path_of(key))
        finally:
            _remove(draft)

    def clear_away(self) -> None:
        for entry in self.path_of("").glob("*"):
            life = DRAFTS_KEPT_FOR if entry.name.startswith(".") else KEPT_FOR
            with suppress(FileNotFoundError):  # another process was quicker
                if entry.stat().st_mtime < time.time() - life:
                    _remove(entry)


UPLOADS, JOB_FILES, PRINTS = Shelf("uploads"), Shelf("job-files"), Shelf("prints")


def new_key() -> str:
    return secrets.token_hex(12)


def _remove(entry: Path) -> None:
    if entry.is_dir():
        shutil.rmtree(entry, ignore_errors=True)
    else:
        with suppress(OSError):
            entry.unlink()
