"""Aiken, and its hand-typed near misses."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from decks.formats.faults import Cause, Place, Unreadable
from decks.formats.mending import tidy_lines
from decks.formats.readers.lettered import OPTION, answered, split_options
from decks.formats.rows import Named, Reading, Told

ANSWER = re.compile(
    r"(?:(?:correct|do[gğ]ru) )?(?:answer|cevap|yan[ıi]t) ?[:=] ?"
    r"(\(?[A-Z](?:, ?[A-Z])*)(?:[.)].*)?",
    re.IGNORECASE,
)
NUMBERING = re.compile(r"^\d+[.)] ")


class Entry(NamedTuple):
    lines: list[str]
    letter: str  # of its answer


def recognises(top: list[str]) -> bool:
    """Nearly every question has options, and a letter for its answer."""
    lines = [line for _place, line in tidy_lines(top, None) if line]
    closed = [n for n, line in enumerate(lines) if n and ANSWER.fullmatch(line)]
    with_options = sum(bool(OPTION.fullmatch(lines[n - 1])) for n in closed)
    others = sum(line.lower().startswith(("answer", "cevap")) for line in lines) - len(closed)
    return with_options > 4 * others and with_options >= len(closed) / 2


def read(lines: list[str], told: Told) -> Reading:
    reading = Reading("aiken")
    reading.add(_entries(list(tidy_lines(lines, told.language))), _named)
    return reading


def _entries(lines: list[tuple[Place, str]]) -> Iterator[tuple[Place, Entry]]:
    gathered: list[tuple[Place, str]] = []
    for place, line in lines:
        if gathered and (found := ANSWER.fullmatch(line)):
            yield from _closed(gathered, found[1].upper())
            gathered = []
        elif line:
            gathered.append((place, line))
    if gathered:
        yield from _closed(gathered, "")


def _closed(gathered: list[tuple[Place, str]], answer: str) -> Iterator[tuple[Place, Entry]]:
    """Where a question has lost its answer line, it must not become the start of the next."""
    letters = "".join(
        f[1].upper() if (f := OPTION.fullmatch(line)) else " " for _, line in gathered
    )
    ends = [found.end() for found in re.finditer(r"AB\S*", letters)][:-1]
    for start, end in pairwise([0, *ends, len(gathered)]):
        lines = _without_title([line for _place, line in gathered[start:end]])
        yield gathered[start][0], Entry(lines, answer if end == len(gathered) else "")


def _without_title(lines: list[str]) -> list[str]:
    """A title stands above question 1. With a line 2, the numbers are a list within a question."""
    first = next((n for n, line in enumerate(lines[:5]) if re.match(r"1[.)] ", line)), 0)
    return lines if any(line.startswith("2") for line in lines) else lines[first:]


def _named(entry: Entry) -> Named:
    asked, options = split_options(entry.lines)
    text = NUMBERING.sub("", " ".join(asked))
    if not options:
        raise Unreadable(Cause.NO_ANSWER, {"text": text})
    return answered(text, options, entry.letter)
