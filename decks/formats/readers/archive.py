"""ZIP files, which spreadsheets and our deck files are."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from decks.formats import limits
from decks.formats.faults import Cause, Unreadable

# A sheet packs to a tenth or so. Past this size, one that packs far better is built to fill memory.
HARMLESS = 20 * 2**20
MOST_PACKING = 100


def is_zip(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def opened(content: bytes) -> zipfile.ZipFile:
    """Nothing of it is longer than its index says: `zipfile` stops there."""
    with broken_as_such():
        files = zipfile.ZipFile(io.BytesIO(content))
        unpacked = sum(member.file_size for member in files.infolist())
        most = min(limits.UNPACKED_MEGABYTES * 2**20, HARMLESS + MOST_PACKING * len(content))
        if unpacked > most:
            raise Unreadable(Cause.TOO_LARGE_UNPACKED, megabytes=unpacked // 2**20)
        for name in (name for name in files.namelist() if name.endswith((".xml", ".rels"))):
            with files.open(name) as member:
                if b"<!ENTITY" in member.read(10_000):
                    raise Unreadable(Cause.XML_ENTITIES)
    return files


@contextmanager
def broken_as_such() -> Iterator[None]:
    """For the work of libraries, which meet a damaged file with whatever error comes first."""
    try:
        yield
    except (
        *(zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, SyntaxError),
        *(ValueError, TypeError, LookupError, AttributeError, ArithmeticError),
    ):
        raise Unreadable(Cause.BROKEN_ZIP) from None
