"""The cards' font, and which text it can print."""

import unicodedata
from functools import cache

import fontpkg_source_sans_3
from fontTools.ttLib import TTFont

FOLDER = fontpkg_source_sans_3.ROOT / "files"


def printable(text: str) -> str:
    """On one line, and without direction marks, soft hyphens and the like."""
    if not text.isascii():
        text = "".join(c for c in text if unicodedata.category(c) != "Cf")
    return " ".join(text.split())


def missing_glyphs(text: str) -> str:
    return "".join(sorted(set(printable(text)) - _glyphs()))


@cache
def _glyphs() -> frozenset[str]:
    with TTFont(FOLDER / "SourceSans3[wght].ttf", lazy=True) as font:
        return frozenset(map(chr, font.getBestCmap()))
