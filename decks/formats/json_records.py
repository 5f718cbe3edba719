"""The list of questions in a JSON file, each with the line where it starts."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from decks.formats.faults import Cause, Place, Unreadable

# Numbers stay as they were typed: the answer 3.10 is not 3.1.
DECODER = json.JSONDecoder(parse_float=str, parse_int=str, strict=False)
BETWEEN_VALUES = re.compile(r"[\s,:]*")
LIST_KEYS = ("questions", "results")


@dataclass(frozen=True)
class Document:
    envelope: dict[str, object]
    records: list[tuple[Place, object]]

    def has_key(self, key: str) -> bool:
        return any(isinstance(record, dict) and key in record for _, record in self.records)


def is_json(text: str) -> bool:
    return (
        re.match(r'\s*(?:\{\s*["}\n/\'“]|\{\s*\w+\s*:|\[\s*[\[\]{"\d]|[\[{]\s*$)', text) is not None
    )


def parse(text: str) -> Document:
    try:
        top = DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise Unreadable(Cause.BROKEN_JSON, line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise Unreadable(Cause.TOO_DEEP) from None
    start = len(text) - len(text.lstrip())
    if isinstance(top, list):
        return Document({}, _records(text, start))
    for key in LIST_KEYS:
        if isinstance(top.get(key), list):
            return Document(top, _records(text, _value_start(text, start, key)))
    raise Unreadable(Cause.NO_QUESTION_LIST)


def _values(text: str, opening: int) -> Iterator[tuple[int, object]]:
    """Where each value of an array starts; in an object, keys and values take turns."""
    position = opening + 1
    while True:
        position += len(BETWEEN_VALUES.match(text, position)[0])  # type: ignore[index]
        if text[position] in "]}":
            return
        value, end = DECODER.raw_decode(text, position)
        yield position, value
        position = end


def _value_start(text: str, opening: int, key: str) -> int:
    values = _values(text, opening)
    starts = {name: start for (_, name), (start, _) in zip(values, values, strict=True)}
    return starts[key]


def _records(text: str, opening: int) -> list[tuple[Place, object]]:
    records, line, counted = [], 1, 0
    for number, (position, record) in enumerate(_values(text, opening), 1):
        line += text.count("\n", counted, position)
        counted = position
        records.append((Place(line, number), record))
    return records


def as_record(value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        raise Unreadable(Cause.NOT_A_RECORD)
    return value
