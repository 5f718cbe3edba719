"""Question files: bytes to rows and back, one module a format. No Django."""

from decks.formats import delimited, dilim_json, json_records, opentdb
from decks.formats.faults import Cause, Unreadable
from decks.formats.rows import Reading
from decks.formats.text import decode

READ_FORMATS = ("json", "opentdb", "csv")
WRITERS = {"json": dilim_json.write}
LARGEST_FILE = 200 * 2**20


def read(content: bytes, *, format: str | None = None, language: str | None = None) -> Reading:
    """The rows of a file, recognised by its content unless `format` is given."""
    if len(content) > LARGEST_FILE:
        raise Unreadable(Cause.TOO_LARGE, megabytes=LARGEST_FILE // 2**20)
    text = decode(content, language)
    if format == "csv" or not json_records.is_json(text):
        if format not in (None, "csv"):
            raise Unreadable(Cause.OTHER_FORMAT, format=format)
        return delimited.read(text, language)
    document = json_records.parse(text)
    if format == "opentdb" or (format is None and opentdb.recognises(document)):
        return opentdb.read(document)
    return dilim_json.read(document)
