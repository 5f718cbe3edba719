"""Undoing what downloads and earlier misreadings have done to a text."""

import html
import re
from collections.abc import Iterator
from contextlib import suppress

from decks.formats.faults import Place

# The start of a letter in UTF-8, read byte by byte.
MISREAD = re.compile("[Â-ôĞ][^\x00-\x7fÀ-ÿ]")
ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,30});")


def mended(cells: list[str], language: str | None) -> list[str]:
    """Without what downloads and misreadings leave in a text."""
    whole = "".join(cells)
    if whole.isascii() and "&" not in whole:
        return cells
    return [unescape(mend(c, language)).replace("\xa0", " ").replace("\xad", "") for c in cells]


def tidy_lines(lines: list[str], language: str | None) -> Iterator[tuple[Place, str]]:
    """For the formats that are typed by hand: each line mended, and with single spaces."""
    for number, line in enumerate(lines, 1):
        yield Place(number), " ".join(mended([line], language)[0].split())


def mend(text: str, language: str | None) -> str:
    """Undo an earlier misreading as cp1252: `DOÄžRU` and `DOÐRU` are both `DOĞRU`."""
    if text.isascii():
        return text
    if MISREAD.search(text):
        for codepage in ("cp1252", "cp1254"):
            with suppress(UnicodeError):
                # Windows passes on the bytes that a code page lacks as they are.
                return b"".join(
                    letter.encode("latin-1" if letter < "\xa0" else codepage) for letter in text
                ).decode()
    return text.translate(str.maketrans("ðýþÐÝÞ", "ğışĞİŞ")) if language == "tr" else text


def unescape(text: str) -> str:
    """Only whole entities: `html.unescape` alone would make "cut&copy" into "cut©"."""
    return ENTITY.sub(_character, text)


def _character(entity: re.Match[str]) -> str:
    plain = html.unescape(entity[0])
    return entity[0] if len(plain) > 2 else plain
