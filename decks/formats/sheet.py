"""From the cells of a sheet to rows, one question a line."""

from collections import Counter
from dataclasses import dataclass, replace

from decks.formats import options, vocabulary
from decks.formats.columns import Columns, is_header, read_header
from decks.formats.faults import Cause, Fault, Place, Unreadable
from decks.formats.fields import split_list
from decks.formats.rows import Reading
from decks.formats.text import mend, unescape

# How many lines of titles and instructions may stand above the header.
HEADER_WITHIN = 50


@dataclass(frozen=True)
class Line:
    number: int
    cells: list[str]


@dataclass(frozen=True)
class Layout:
    columns: Columns
    naming: options.Naming
    widest: int

    def named(self, cells: list[str]) -> dict[str, object]:
        if len(cells) > self.widest:
            raise Unreadable(Cause.TOO_MANY_CELLS, cells=len(cells), columns=self.widest)
        record = {name: _cell(cells, index) for name, index in self.columns.fields.items()}
        answer, offered = marked(cells, self.columns)
        answer = options.right_option(self.naming, answer, offered)
        named = record | _colour(record) | {"answer": answer}
        if self.columns.options or self.columns.wrong:
            named["distractors"] = [o for o in offered + self._wrong(cells) if o != answer]
        return named

    def _wrong(self, cells: list[str]) -> list[str]:
        wrong = [_cell(cells, index) for index in self.columns.wrong] + cells[self.columns.width :]
        return split_list(wrong[0]) if len(wrong) == 1 else wrong


def read(format: str, lines: list[Line], language: str | None) -> Reading:
    top = next(index for index, line in enumerate(lines) if is_header(line.cells))
    header = _trimmed(lines[top].cells)
    columns = read_header(header)
    reading = Reading(format, language="tr" if columns.turkish else None)
    body = [Line(line.number, _trimmed(line.cells)) for line in lines[top + 1 :]]
    body = [line for line in body if line.cells and line.cells != header]
    if "uid" not in columns.fields:  # a sheet with our uids holds our own text, as it was stored
        body = [_mended(line, language or reading.language) for line in body]
    columns = _with_level(columns, header, body)
    answers = [marked(line.cells, columns) for line in body] if columns.options else []
    layout = Layout(columns, options.naming_of(answers), _widest(columns, body))
    reading.add(((Place(line.number), line.cells) for line in body), layout.named)
    reading.notices += [
        Fault(Cause.ANSWER_LEFT_OUT, {"value": row[0]}, Place(line.number))
        for line, row in zip(body, answers, strict=False)
        if options.is_left_out(layout.naming, *row)
    ]
    if layout.naming is options.Naming.FROM_ONE and options.could_count_from_zero(answers):
        reading.notices.append(Fault(Cause.COUNTED_FROM_ONE))
    if columns.ignored:
        reading.notices.append(Fault(Cause.COLUMNS_IGNORED, {"names": ", ".join(columns.ignored)}))
    return reading


def _trimmed(cells: list[str]) -> list[str]:
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _mended(line: Line, language: str | None) -> Line:
    cells = (unescape(mend(cell, language)).replace("\xa0", " ") for cell in line.cells)
    return Line(line.number, list(cells))


def _cell(cells: list[str], index: int) -> str:
    return cells[index] if index < len(cells) else ""


def marked(cells: list[str], columns: Columns) -> options.Marked:
    return _cell(cells, columns.fields["answer"]), [_cell(cells, i) for i in columns.options]


def _colour(record: dict[str, str]) -> dict[str, object]:
    name = record.get("category", record.get("topic"))
    if name is None:
        return {}
    return vocabulary.colour_and_topic(name) | ({"topic": t} if (t := record.get("topic")) else {})


def _with_level(columns: Columns, header: list[str], body: list[Line]) -> Columns:
    """A "level" may be a difficulty, or a card's name or a school year."""
    fields = dict(columns.fields)
    if (index := fields.pop("level", None)) is None:
        return columns
    levels = {vocabulary.key(_cell(line.cells, index)) for line in body}
    if "difficulty" not in fields and levels & vocabulary.DIFFICULTIES.keys():
        return replace(columns, fields=fields | {"difficulty": index})
    return replace(columns, fields=fields, ignored=[*columns.ignored, header[index]])


def _widest(columns: Columns, body: list[Line]) -> int:
    """One last heading for the wrong answers may span several cells; nothing else may spill."""
    if columns.wrong != [columns.width - 1] or not body:
        return columns.width
    usual = Counter(len(line.cells) for line in body).most_common(1)[0][0]
    return max(usual, columns.width + 2)
