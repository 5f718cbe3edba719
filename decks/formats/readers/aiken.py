"""Aiken, and its hand-typed near misses."""

import re
from collections.abc import Iterator

from decks.formats.faults import Cause, Place, Unreadable
from decks.formats.readers.lettered import OPTION, answered, split_options
from decks.formats.rows import Named, Reading, Told
from decks.formats.text import tidy_lines

ANSWER = re.compile(
    r"(?:(?:correct|do[gğ]ru) )?(?:answer|cevap|yan[ıi]t) ?[:=] ?"
    r"(\(?[A-Z](?:, ?[A-Z])*)(?:[.)].*)?",
    re.IGNORECASE,
)
NUMBERING = re.compile(r"^\d+[.)] ")
Item = tuple[list[str], str]  # its lines, and its answer's letter


def recognises(top: list[str]) -> bool:
    """Nearly every question has options, and a letter for its answer."""
    lines = [line for _place, line in tidy_lines(top, None) if line]
    closed = [n for n, line in enumerate(lines) if n and ANSWER.fullmatch(line)]
    with_options = sum(bool(OPTION.fullmatch(lines[n - 1])) for n in closed)
    others = sum(line.lower().startswith(("answer", "cevap")) for line in lines) - len(closed)
    return with_options > 4 * others and with_options >= len(closed) / 2


def read(lines: list[str], told: Told) -> Reading:
    reading = Reading("aiken")
    reading.add(_items(list(tidy_lines(lines, told.language))), _named)
    return reading


def _items(lines: list[tuple[Place, str]]) -> Iterator[tuple[Place, Item]]:
    gathered: list[tuple[Place, str]] = []
    for place, line in lines:
        if gathered and (found := ANSWER.fullmatch(line)):
            yield from _closed(gathered, found[1].upper())
            gathered = []
        elif line:
            gathered.append((place, line))
    if gathered:
        yield from _closed(gathered, "")


def _closed(gathered: list[tuple[Place, str]], answer: str) -> Iterator[tuple[Place, Item]]:
    """Where a question has lost its answer line, it must not become the start of the next."""
    letters = "".join(
        f[1].upper() if (f := OPTION.fullmatch(line)) else " " for _, line in gathered
    )
    ends = [found.end() for found in re.finditer(r"AB\S*", letters)][:-1]
    # A title stands apart from the first question, which has the number.
    starts = [0, *ends]
    for start, end in zip(starts, [*ends, None], strict=True):
        lines = [line for _place, line in gathered[start:end]]
        first = next((n for n, line in enumerate(lines[:5]) if re.match(r"1[.)] ", line)), 0)
        is_title = first and not any(line.startswith("2") for line in lines)
        yield gathered[start][0], (lines[first:] if is_title else lines, "" if end else answer)


def _named(item: Item) -> Named:
    asked, options = split_options(item[0])
    text = NUMBERING.sub("", " ".join(asked))
    if not options:
        raise Unreadable(Cause.NO_ANSWER, {"text": text})
    return answered(text, options, item[1])
