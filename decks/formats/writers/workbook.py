"""An XLSX file in which every text stays a text, also after it is edited."""

import io
from collections.abc import Iterable, Sequence

LONGEST_CELL = 32_767


def workbook(rows: Iterable[Sequence[str | int]], header_at: int, widths: Sequence[int]) -> bytes:
    import xlsxwriter  # takes a twentieth of a second, which every start would pay

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"constant_memory": True}) as book:
        sheet = book.add_worksheet()
        text, heading = (
            book.add_format({"num_format": "@", "bold": bold}) for bold in (False, True)
        )
        for column, width in enumerate(widths):
            sheet.set_column(column, column, width, text)
        sheet.freeze_panes(header_at + 1, 0)
        for number, row in enumerate(rows):
            for column, value in enumerate(row):
                if isinstance(value, int):
                    sheet.write_number(number, column, value)
                elif _is_like_rich_text(value):
                    sheet.write_rich_string(number, column, value[:1], value[1:2], value[2:], text)
                elif value:
                    sheet.write_string(
                        number, column, value, heading if number == header_at else text
                    )
    return file.getvalue()


def _is_like_rich_text(value: str) -> bool:
    """XlsxWriter would take such a text for markup of its own, and write it unescaped."""
    return value.startswith("<r>") and value.endswith("</r>")
