"""Joining, dividing and drawing finished PDFs."""

import io
import threading
from base64 import b64encode
from collections.abc import Generator
from contextlib import closing
from itertools import islice

import pypdfium2
from PIL import Image

# PDFium is not thread-safe, and each request has a thread.
PDFIUM = threading.RLock()


def joined(parts: list[bytes]) -> bytes:
    if len(parts) == 1:
        return parts[0]
    with PDFIUM, pypdfium2.PdfDocument(parts[0]) as whole:
        for part in parts[1:]:
            with pypdfium2.PdfDocument(part) as pages:
                whole.import_pages(pages)
        return _saved(whole)


def fronts_and_backs(duplex: bytes, reverse_backs: bool) -> tuple[bytes, bytes]:
    with PDFIUM, pypdfium2.PdfDocument(duplex) as whole:
        pages = list(range(len(whole)))
        return _only(whole, pages[::2]), _only(whole, pages[::-2] if reverse_backs else pages[1::2])


def page_count(pdf: bytes) -> int:
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        return len(document)


def drawn(pdf: bytes, longest_side: int) -> Generator[Image.Image, None, None]:
    """Each page in RGB, so many pixels long."""
    with PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
        count = len(document)
    try:
        for index in range(count):
            yield _drawn(document, index, longest_side)
    finally:
        with PDFIUM:
            document.close()


def inlined(pdf: bytes, longest_side: int, pages: int) -> list[str]:
    """Its first pages, each as the `src` of a picture."""
    with closing(drawn(pdf, longest_side)) as pictures:
        return [_as_address(picture) for picture in islice(pictures, pages)]


def _as_address(picture: Image.Image) -> str:
    picture.save(file := io.BytesIO(), "JPEG", quality=90, subsampling=0)
    return f"data:image/jpeg;base64,{b64encode(file.getvalue()).decode()}"


def _drawn(document: pypdfium2.PdfDocument, index: int, longest_side: int) -> Image.Image:
    with PDFIUM:
        page = document[index]
        # PDFium rounds up, and a page's size in points is not exact.
        bitmap = page.render((longest_side - 0.1) / max(page.get_size()))
        picture: Image.Image = bitmap.to_pil().convert("RGB")
        bitmap.close()
        page.close()
    return picture


def _only(whole: pypdfium2.PdfDocument, pages: list[int]) -> bytes:
    with pypdfium2.PdfDocument.new() as part:
        part.import_pages(whole, pages)
        return _saved(part)


def _saved(document: pypdfium2.PdfDocument) -> bytes:
    document.save(file := io.BytesIO())
    return file.getvalue()
