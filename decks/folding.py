"""Folding makes two spellings of one text equal. Search, duplicates and the judge share it."""

import re
import unicodedata

# "IŞIK".lower() is "işik": Python does not know the dotless ı. All four i's fold to one.
# The other letters here have no accent that Unicode could take off.
PLAIN = str.maketrans(
    {"ı": "i", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys("‘’‚ʼ`", "'")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("‐‒–—−", "-")
)
# Only the accents of Latin, Greek and Cyrillic: in other scripts a mark makes another letter.
UNSEEN = re.compile("[\u0300-\u036f\x00-\x08\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")


def fold(text: str) -> str:
    """Without case, accents or invisible marks, and with plain quotes and single spaces.

    Folded text is stored, so a change here needs a migration that folds it again.
    """
    if text.isascii() and text.isprintable():  # the same result, sooner
        return " ".join(text.lower().replace("`", "'").split())
    decomposed = unicodedata.normalize("NFKD", text.replace("´", "'")).casefold()
    return " ".join(UNSEEN.sub("", decomposed).translate(PLAIN).split())
