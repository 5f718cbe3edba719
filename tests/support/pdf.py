import io

import pypdfium2

MM = 72 / 25.4


def pages(pdf):
    return list(pypdfium2.PdfDocument(io.BytesIO(pdf)))


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


def middle_of(page, word):
    """In millimetres from the page's lower left corner."""
    text = page.get_textpage()
    index, length = text.search(word, match_whole_word=True).get_next()
    left, bottom, right, top = text.get_charbox(index + length // 2)
    return (left + right) / 2 / MM, (bottom + top) / 2 / MM
