"""CSV and TSV: from text to the cells of a sheet."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from decks.formats import sheet
from decks.formats.columns import is_header
from decks.formats.faults import Cause, Fault, Place, Unreadable
from decks.formats.rows import Reading
from decks.formats.sheet import Line

SEPARATORS = ",;\t|"
# As in print, quotes open at the start of a word and close anywhere else.
OPENING_QUOTES = re.compile(r'(?<![^\s(\[])"+(?=[^"])')
MOST_PIECES = 100  # that separators within one cell cut it into


def read(text: str, language: str | None) -> Reading:
    lines = [f"{line}\n" for line in text.split("\n")]
    found = list(_lines(lines, _separator(lines)))
    reading = sheet.read("csv", [line for line in found if isinstance(line, Line)], language)
    reading.faults += [fault for fault in found if isinstance(fault, Fault)]
    return reading


def _separator(lines: list[str]) -> str:
    """The one that shows a header. `csv.Sniffer` guesses wrong on too many real files."""
    for separator in SEPARATORS:
        top = islice(_lines(lines, separator), sheet.HEADER_WITHIN)
        if any(isinstance(line, Line) and is_header(line.cells) for line in top):
            return separator
    raise Unreadable(Cause.NO_HEADER)


def _lines(lines: list[str], separator: str) -> Iterator[Line | Fault]:
    done = 0
    while done < len(lines):
        start = done
        rest = (lines[index] for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, strict=True, skipinitialspace=True)
        try:
            for cells in reader:
                yield Line(done + 1, cells)
                done = start + reader.line_num
        except csv.Error:
            # Only this line is given up or mended; an open quote must not swallow the next ones.
            done += 1
            mended = _loosely(lines[done - 1].rstrip("\n"), separator)
            yield Line(done, mended) if mended else Fault(Cause.UNCLOSED_QUOTE, place=Place(done))


def _loosely(line: str, separator: str) -> list[str] | None:
    """For writers that quote a cell but do not double the quotes within it."""
    cells, pieces = [], line.split(separator)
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
