"""Our own JSON, which comes back with nothing changed."""

from decks.formats.faults import Cause, Unreadable
from decks.formats.fields import FIELDS
from decks.formats.readers.json_records import JsonFile, as_record
from decks.formats.rows import Named, Reading

VERSION = 1


def recognises(file: JsonFile) -> bool:
    """It is tried last."""
    return True


def read(file: JsonFile) -> Reading:
    if file.envelope.get("format") == "dilim":
        _check_version(file.envelope.get("version", VERSION))
    reading = Reading("json")
    reading.add(file.drain(), _named)
    return reading


def _check_version(version: object) -> None:
    if str(version) not in ("1", "1.0"):
        raise Unreadable(Cause.NEWER_VERSION, version=str(version)[:20], known=VERSION)


def _named(value: object) -> Named:
    return {name: given for name, given in as_record(value).items() if name in FIELDS}
