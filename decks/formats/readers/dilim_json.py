"""Our own JSON, which comes back with nothing changed."""

from decks.formats.faults import Cause, Unreadable
from decks.formats.fields import FIELDS
from decks.formats.readers.json_records import Document, as_record
from decks.formats.rows import Named, Reading

VERSION = 1


def recognises(document: Document) -> bool:
    """It is tried last."""
    return True


def read(document: Document) -> Reading:
    if document.envelope.get("format") == "dilim":
        check_version(document.envelope.get("version", VERSION))
    reading = Reading("json")
    reading.add(document.drain(), _named)
    return reading


def check_version(version: object) -> None:
    if str(version) not in ("1", "1.0"):
        raise Unreadable(Cause.NEWER_VERSION, version=str(version)[:20], known=VERSION)


def _named(value: object) -> Named:
    return {name: given for name, given in as_record(value).items() if name in FIELDS}
