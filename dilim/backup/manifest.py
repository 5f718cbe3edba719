"""A backup's list of contents. This is stored data: add fields with defaults, rename nothing."""

from dataclasses import dataclass
from datetime import datetime

NAME = "dilim-backup.json"
FORMAT = "dilim-backup"
# Raise it where an older release would misread the file, and go on reading the older versions.
VERSION = 1


@dataclass(frozen=True)
class Heading:
    """What every version begins with."""

    format: str
    version: int
    release: str


@dataclass(frozen=True)
class SavedTable:
    columns: list[tuple[str, str]]  # each one's name and kind, in the order of a row's values
    rows: int
    last_id: int
    sha256: str


@dataclass(frozen=True)
class Manifest(Heading):
    made_at: datetime
    database: str
    migrations: list[tuple[str, str]]
    tables: dict[str, SavedTable]
    files: dict[str, str]  # a SHA-256 for each path in the data folder


def table_member(name: str) -> str:
    return f"tables/{name}.jsonl"


def file_member(path: str) -> str:
    return f"files/{path}"
