"""From a sheet's lines to rows, once its columns are known."""

import re
from collections import Counter
from dataclasses import dataclass

from decks.formats import vocabulary
from decks.formats.faults import Cause, Fault, Place, Unreadable
from decks.formats.fields import split_list
from decks.formats.mending import mended
from decks.formats.rows import Named, Reading, Told
from decks.formats.sheets import options
from decks.formats.sheets.columns import Columns
from decks.formats.sheets.layout import Layout
from decks.formats.sheets.options import Naming
from decks.formats.sheets.table import Line, cell

# Our CSV puts an apostrophe before what a spreadsheet would run as a formula.
GUARDED = re.compile(r"^'(?='*[=+\-@])")


@dataclass(frozen=True)
class Namer:
    """Gives the cells of a line our field names."""

    columns: Columns
    naming: Naming
    widest: int
    colour: str  # by the sheet's name
    is_ours: bool

    def __call__(self, cells: list[str]) -> Named:
        columns, length = self.columns, len(cells)
        if length > self.widest:
            raise Unreadable(Cause.TOO_MANY_CELLS, cells=length, columns=self.widest)
        named: Named = {name: cells[n] if n < length else "" for name, n in columns.fields.items()}
        self._colour(named)
        if columns.options:
            self._options(named, cells)
        elif columns.wrong:
            wrong = wrong_answers(cells, columns)
            named["distractors"] = wrong if self.is_ours else _without(named["answer"], wrong)
        return named

    def _colour(self, named: Named) -> None:
        if name := named.get("category", named.get("topic")):
            colour = named["category"] = vocabulary.colour_of(name)
            if name != colour and not named.get("topic"):
                named["topic"] = name
        if self.colour and not named.get("category"):
            named["category"] = self.colour

    def _options(self, named: Named, cells: list[str]) -> None:
        answer, offered = marked(cells, self.columns)
        if options.is_left_out(self.naming, answer, offered):
            named["remarks"] = [Cause.ANSWER_LEFT_OUT]
        named["answer"] = options.right_option(self.naming, answer, offered)
        wrong = wrong_answers(cells, self.columns)
        named["distractors"] = _without(named["answer"], offered + wrong)


def wrong_answers(cells: list[str], columns: Columns) -> list[str]:
    """A single cell holds a list; of several, each holds one answer, bars and all."""
    wrong = [cell(cells, n) for n in columns.wrong] + cells[len(columns.meanings) :]
    return split_list(wrong[0]) if len(wrong) == 1 else wrong


def _without(answer: str, offered: list[str]) -> list[str]:
    return [option for option in offered if option != answer]


def marked(cells: list[str], columns: Columns) -> options.Marked:
    return cell(cells, columns.fields["answer"]), [cell(cells, n) for n in columns.options]


def read_lines(
    reading: Reading, layout: Layout, columns: Columns, told: Told, sheet: str | None, colour: str
) -> None:
    # Our own export holds the text as it was stored, with nothing to mend.
    is_ours = not {"uid", "needs_choices"}.isdisjoint(columns.fields)
    as_stored = _unguarded if reading.format == "csv" else list
    body = [
        (Place(number, None, sheet), as_stored(cells) if is_ours else mended(cells, told.language))
        for number, cells in layout.body
    ]
    if columns.colours:
        reading.add(((place, n) for place, cells in body for n in _card(cells, columns)), dict)
        return
    answers = [marked(cells, columns) for _place, cells in body] if columns.options else []
    naming = Naming(told.answers) if told.answers else options.naming_of(answers)
    if naming is Naming.FROM_ONE and not told.answers and options.could_count_from_zero(answers):
        reading.notices.append(Fault(Cause.COUNTED_FROM_ONE))
    namer = Namer(columns, naming, _widest(columns, layout.body), colour, is_ours)
    reading.add(body, namer, columns.as_cells)


def _unguarded(cells: list[str]) -> list[str]:
    return [GUARDED.sub("", each) if each[:1] == "'" else each for each in cells]


def _card(cells: list[str], columns: Columns) -> list[Named]:
    named = {name: cell(cells, index) for name, index in columns.fields.items()}
    shared = {name: value for name, value in named.items() if ":" not in name and name != "uid"}
    places = [(c, named[f"text:{c}"], named[f"answer:{c}"]) for c in columns.colours]
    return [
        shared | {"category": colour, "text": text, "answer": answer}
        for colour, text, answer in places
        if text or answer
    ]


def _widest(columns: Columns, body: list[Line]) -> int:
    """One last heading for the wrong answers may span several cells; nothing else may spill."""
    width = len(columns.meanings)
    if columns.wrong != [width - 1] or not body:
        return width
    return max(Counter(len(line.cells) for line in body).most_common(1)[0][0], width + 2)
