"""An answer as the words that matter."""

import re

from decks.folding import fold

ARTICLES = ("the", "a", "an")
# C is not C++, nor -40 40, nor 3.14 314: those marks stay.
WORD = re.compile(r"(?:(?<!\w)-)?\d+(?:[.,]\d+)*|[^\W\d_]+[+#♯♭]*")
NOT_AN_ARTICLE = re.compile(r"a(?:\W*\w\b|[.-]| (?:major|minor|sharp|flat)\b)")


def words(text: str) -> tuple[str, ...]:
    folded = fold(text)
    # An answer may be nothing but a sign, such as % or an emoji.
    found = WORD.findall(folded.replace("'", "").replace("&", " and ")) or folded.split()
    has_article = len(found) > 1 and found[0] in ARTICLES and not NOT_AN_ARTICLE.match(folded)
    return tuple(found[has_article:])


def plain(text: str) -> str:
    """Equal for two answers that differ only in case, accents, punctuation and spaces."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words(text)))
