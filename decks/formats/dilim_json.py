"""Our own JSON, which comes back with nothing changed."""

import json
from collections.abc import Iterable, Iterator, Mapping
from datetime import date

from decks.formats.faults import Cause, Unreadable
from decks.formats.json_records import Document, as_record
from decks.formats.rows import Reading

VERSION = 1


def read(document: Document) -> Reading:
    version = str(document.envelope.get("version", VERSION))
    if document.envelope.get("format") == "dilim" and version not in ("1", "1.0"):
        raise Unreadable(Cause.NEWER_VERSION, version=version[:20], known=VERSION)
    reading = Reading("json")
    reading.add(document.records, as_record)
    return reading


def write(questions: Iterable[Mapping[str, object]]) -> Iterator[bytes]:
    """One question a line, so that a line number names it and two exports compare well."""
    yield f'{{"format": "dilim", "version": {VERSION}, "questions": ['.encode()
    for number, question in enumerate(questions):
        record = {name: None if value == "" else value for name, value in question.items()}
        line = json.dumps(record, ensure_ascii=False, default=date.isoformat)
        yield f"{',' if number else ''}\n{line}".encode()
    yield b"\n]}\n"
