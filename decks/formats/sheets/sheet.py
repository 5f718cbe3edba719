"""A file's sheets as one reading."""

from dataclasses import replace

from decks.formats import limits, vocabulary
from decks.formats.faults import Cause, Fault, Place, Unreadable
from decks.formats.rows import Preview, Reading, Told
from decks.formats.sheets.columns import Columns, columns_of, is_header, is_turkish
from decks.formats.sheets.layout import Layout, layout_of
from decks.formats.sheets.lines import read_lines
from decks.formats.sheets.table import Table, cell

PREVIEW_LINES = 5


def preview(tables: list[Table], told: Told) -> Preview | None:
    return _preview(_layouts(tables, told))


def _preview(layouts: list[tuple[Table, Layout]]) -> Preview | None:
    if not layouts:
        return None
    layout = _main(layouts)
    lines = [line.cells for line in layout.body[:PREVIEW_LINES]]
    width = range(max(len(layout.meanings), *map(len, [[], *lines])))
    header, meanings, *lines = (
        [cell(c, n) for n in width] for c in [layout.header, layout.meanings, *lines]
    )
    return Preview(header, meanings, lines)


def read(format: str, tables: list[Table], told: Told) -> Reading:
    if sum(len(table.lines) for table in tables) > limits.ROWS:
        raise Unreadable(Cause.TOO_MANY_ROWS, most=limits.ROWS)
    layouts = _layouts(tables, told)
    reading = Reading(format, preview=_preview(layouts))
    for table, layout in layouts:
        name = table.name if len(layouts) > 1 else None
        try:
            columns = _columns(layout, is_told=bool(told.columns))
        except Unreadable:
            if layout is _main(layouts):
                raise
            reading.notices.append(Fault(Cause.SHEET_SKIPPED, {"sheet": name}))
        else:
            reading.language = reading.language or ("tr" if is_turkish(layout.header) else None)
            colour = vocabulary.CATEGORIES.get(vocabulary.key(table.name), "")
            in_language = replace(told, language=told.language or reading.language)
            read_lines(reading, layout, columns, in_language, name, colour)
            reading.faults += table.faults
            reading.notices += _notices(layout, name)
    return reading


def _layouts(tables: list[Table], told: Told) -> list[tuple[Table, Layout]]:
    """The columns that we were told apply to the main sheet, and to those that look like it."""
    layouts = [(table, layout_of(table)) for table in tables if table.lines]
    if told.columns and layouts:
        header = _main(layouts).header
        for layout in (layout for _table, layout in layouts if layout.header == header):
            layout.meanings = [*told.columns, *[""] * (len(layout.meanings) - len(told.columns))]
            layout.notices = [n for n in layout.notices if n.cause is Cause.LINE_SKIPPED]
    return layouts


def _main(layouts: list[tuple[Table, Layout]]) -> Layout:
    return max(
        (each for _table, each in layouts),
        key=lambda each: (is_header(each.header), len(each.body)),
    )


def _columns(layout: Layout, is_told: bool) -> Columns:
    try:
        return columns_of(layout.meanings, layout.header)
    except Unreadable:
        if is_told or is_header(layout.header):
            raise
        raise Unreadable(Cause.NO_HEADER) from None


def _notices(layout: Layout, sheet: str | None) -> list[Fault]:
    notices = [_on_sheet(notice, sheet) for notice in layout.notices]
    if ignored := layout.ignored:
        notices.append(Fault(Cause.COLUMNS_IGNORED, {"names": ", ".join(ignored)}))
    return notices


def _on_sheet(notice: Fault, name: str | None) -> Fault:
    return replace(notice, place=Place(notice.place.line, sheet=name)) if notice.place else notice
