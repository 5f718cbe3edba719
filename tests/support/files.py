"""Question files, made for tests."""

import io
import zipfile
from xml.sax.saxutils import escape

import openpyxl

from decks import formats


def read(content, **told):
    return formats.read(content.encode() if isinstance(content, str) else content, **told)


def rows(content, **told):
    """Of a file without faults, less the values that are empty."""
    reading = read(content, **told)
    assert reading.faults == []
    return [{name: value for name, value in row.values.items() if value} for row in reading.rows]


def asked(content, **told):
    return [(row["text"], row["answer"]) for row in rows(content, **told)]


def causes(found):
    return [each.cause.name for each in found]


def xlsx(*lines, **sheets):
    """A cell is a value, or a value with its number format."""
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, content in (sheets or {"Sheet1": lines}).items():
        sheet = book.create_sheet(name)
        for row, cells in enumerate(content, 1):
            for column, given in enumerate(cells, 1):
                value, shown = given if isinstance(given, tuple) else (given, None)
                cell = sheet.cell(row, column, value)
                cell.number_format = shown or cell.number_format
    book.save(file)
    return file.getvalue()


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def ods(*lines, more=""):
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
    body = "".join(
        f"<table:table-row>{''.join(cell.format(escape(c)) for c in cells)}</table:table-row>"
        for cells in lines
    )
    content = f'<office:body><table:table table:name="A">{body}{more}</table:table></office:body>'
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "content.xml": content})
