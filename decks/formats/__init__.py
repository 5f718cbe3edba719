"""Question files: bytes to rows and back, one module a format. No Django."""

from decks.formats.reading import READ_FORMATS, read, sheet_of
from decks.formats.writers import WRITERS

__all__ = ["READ_FORMATS", "WRITERS", "read", "sheet_of"]
