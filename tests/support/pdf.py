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


def size_of(page):
    return tuple(length / MM for length in page.get_size())


def letters(page):
    """Each with its left, top, right and bottom, in millimetres from the upper left corner."""
    if not hasattr(page, "letters"):
        page.letters = list(_letters(page))
    return page.letters


def _letters(page):
    text, height = page.get_textpage(), page.get_height()
    for index in range(text.count_chars()):
        letter = chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))
        if not letter.isspace():
            left, bottom, right, top = text.get_charbox(index)
            box = left / MM, (height - top) / MM, right / MM, (height - bottom) / MM
            yield letter.replace("\x02", "-"), box  # PDFium's mark for a hyphen that ends a line


def text_within(page, left, top, width, height):
    """Without spaces, and of only those letters that lie wholly inside."""
    return "".join(
        letter
        for letter, (x0, y0, x1, y1) in letters(page)
        if left <= x0 and x1 <= left + width and top <= y0 and y1 <= top + height
    )


def bare(text):
    return "".join(text.split())


def objects(page, kind):
    return list(page.get_objects([getattr(pypdfium2.raw, f"FPDF_PAGEOBJ_{kind}")]))


def embeds_its_fonts(page):
    fonts = [pypdfium2.raw.FPDFTextObj_GetFont(text) for text in objects(page, "TEXT")]
    return bool(fonts) and all(pypdfium2.raw.FPDFFont_GetIsEmbedded(font) == 1 for font in fonts)


def drawn(page, pixels_a_mm=2):
    return page.render(pixels_a_mm / MM).to_pil().convert("RGB")
