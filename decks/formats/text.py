"""From bytes to text, however the file was saved."""

import codecs
import html
import re
from contextlib import suppress

from decks.formats.faults import Cause, Unreadable

MARKS = [
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
]
BINARY_STARTS = (b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8", b"\x1f\x8b")
CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
TURKISH_LETTER = re.compile("[çğıöşüÇĞİÖŞÜ]")
# The heading "Soru", or one of ğ ı ş Ğ İ Ş in cp1254: in cp1252 only Icelandic has those bytes.
LOOKS_TURKISH = re.compile(rb"(?i:\bsoru)|[\xf0\xfd\xfe\xd0\xdd\xde]")
ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,30});")


def decode(content: bytes, language: str | None) -> str:
    """The file's text, with \\n ending each line."""
    if content.startswith(BINARY_STARTS):
        raise Unreadable(Cause.NOT_TEXT)
    text = _unicode(content, language).lstrip("\ufeff").rstrip("\x00\x1a")
    if len(CONTROL.findall(text, 0, 4000)) > max(2, len(text[:4000]) // 50):
        raise Unreadable(Cause.NOT_TEXT)
    if not text.strip():
        raise Unreadable(Cause.EMPTY)
    text = re.sub("\r+\n", "\n", text)
    return text.replace("\r", " " if text.count("\n") > text.count("\r") else "\n")


def _unicode(content: bytes, language: str | None) -> str:
    encoding = next((name for mark, name in MARKS if content.startswith(mark)), None)
    if encoding is None and content[:1000].count(0) > len(content[:1000]) // 4:
        encoding = (
            "utf-16-le" if content[1:1000:2].count(0) > content[:1000:2].count(0) else "utf-16-be"
        )
    try:
        return content.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding not in (None, "utf-8"):
            raise Unreadable(Cause.NOT_TEXT) from None
    # Often only a few lines are not UTF-8, and the rest must not be damaged for their sake.
    legacy = _legacy_encoding(content, language)
    return "".join(_line(line, legacy) for line in content.splitlines(keepends=True))


def _line(line: bytes, legacy: str) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode(legacy, errors="replace")


def _legacy_encoding(content: bytes, language: str | None) -> str:
    if language != "tr" and (language or not LOOKS_TURKISH.search(content)):
        return "cp1252"
    return max(
        ["cp1254", "cp857"],
        key=lambda name: len(TURKISH_LETTER.findall(content.decode(name, errors="ignore"))),
    )


def mend(text: str, language: str | None) -> str:
    """Undo an earlier misreading as cp1252: `DOÄžRU` and `DOÐRU` are both `DOĞRU`."""
    if text.isascii():
        return text
    with suppress(UnicodeError):
        # Windows passes on the five bytes that cp1252 lacks as they are.
        return b"".join(
            letter.encode("latin-1" if letter < "\xa0" else "cp1252") for letter in text
        ).decode()
    return text.translate(str.maketrans("ðýþÐÝÞ", "ğışĞİŞ")) if language == "tr" else text


def unescape(text: str) -> str:
    """Only whole entities: `html.unescape` alone would make "cut&copy" into "cut©"."""
    return ENTITY.sub(_character, text)


def _character(entity: re.Match[str]) -> str:
    plain = html.unescape(entity[0])
    return entity[0] if len(plain) > 2 else plain
