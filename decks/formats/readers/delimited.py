"""CSV and TSV: from text to the cells of a sheet."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from decks.formats import limits
from decks.formats.faults import Cause, Fault, Place
from decks.formats.sheets.columns import is_header
from decks.formats.sheets.layout import HEADER_WITHIN
from decks.formats.sheets.table import Line, Table

SEPARATORS = ",;\t|"
# As in print, quotes open at the start of a word and close anywhere else.
OPENING_QUOTES = re.compile(r'(?<![^\s(\[])"+(?=[^"])')
MOST_PIECES = 100  # that separators within one cell cut it into


def has_header(lines: list[str]) -> bool:
    return _separator_of_header(lines) is not None


def table(lines: list[str], separator: str | None = None) -> Table:
    if named := re.fullmatch(r'"?sep=([,;\t|])"?', lines[0].rstrip(" ")):  # as Excel has it
        separator, lines = named[1], ["", *lines[1:]]
    read = Table()
    for line in _lines(lines, separator or _separator_of_header(lines) or _steadiest(lines)):
        if isinstance(line, Fault):
            read.faults.append(line)
        else:
            read.add(*line)
    return read


def _top(lines: list[str], separator: str, count: int) -> list[list[str]]:
    found = (line.cells for line in _lines(lines, separator) if isinstance(line, Line))
    return [cells for cells in islice(found, count) if any(cells) and len(cells) <= limits.COLUMNS]


def _separator_of_header(lines: list[str]) -> str | None:
    return next(
        (s for s in SEPARATORS if any(map(is_header, _top(lines[:1000], s, HEADER_WITHIN)))), None
    )


def _steadiest(lines: list[str]) -> str:
    """The one that most lines have equally often. `csv.Sniffer` is wrong on too many real files."""

    def steadiness(separator: str) -> int:
        widths = Counter(len(cells) for cells in _top(lines[:1000], separator, 300) if cells[1:])
        return max(widths.values(), default=0)

    # Of two that are as steady, the comma is the likelier to stand in a question.
    return max(reversed(SEPARATORS), key=steadiness)


def _lines(lines: list[str], separator: str) -> Iterator[Line | Fault]:
    done = 0
    while done < len(lines):
        start = done
        rest = (lines[index] + "\n" for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, strict=True, skipinitialspace=True)
        try:
            for cells in reader:
                yield Line(done + 1, cells)
                done = start + reader.line_num
        except csv.Error:
            # Only this line is given up or mended; an open quote must not swallow the next ones.
            done += 1
            if mended := _loosely(lines[done - 1], separator):
                yield Line(done, mended)
            else:
                yield Fault(Cause.UNCLOSED_QUOTE, {}, Place(done), {"text": lines[done - 1]})


def _loosely(line: str, separator: str) -> list[str] | None:
    """For writers that quote a cell but do not double the quotes within it."""
    cells, pieces = [], line.split(separator, 10 * limits.COLUMNS)
    start = 0
    while start < len(pieces):
        end = _end_of_cell(pieces, start)
        if end is None:
            return None
        cells.append(_unquoted(separator.join(pieces[start:end]).strip()))
        start = end
    return cells


def _end_of_cell(pieces: list[str], start: int) -> int | None:
    if not pieces[start].strip().startswith('"') or pieces[start].strip() == '""':
        return start + 1
    depth = 0
    for end, piece in enumerate(pieces[start : start + MOST_PIECES], start + 1):
        opening = sum(map(len, OPENING_QUOTES.findall(piece.strip())))
        depth += opening - (piece.count('"') - opening)
        if depth <= 0:
            return end
    return None


def _unquoted(cell: str) -> str:
    if not (cell.startswith('"') and cell.endswith('"')):
        return cell
    inner = cell[1:-1]
    return inner if '"' in inner.replace('""', "") else inner.replace('""', '"')
