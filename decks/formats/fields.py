"""The fields of a question in a file, and the check that each value passes."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from typing import Any

from decks.formats import vocabulary
from decks.formats.faults import Cause, Unreadable
from decks.terms import LONGEST_ANSWER, LONGEST_NAME, LONGEST_TEXT, LONGEST_UID

# Control characters and halves of surrogate pairs: PostgreSQL or UTF-8 cannot hold them.
UNSTORABLE = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff]")


def read_fields(record: Mapping[str, object]) -> dict[str, Any]:
    values = {name: FIELDS[name](name, value) for name, value in record.items() if name in FIELDS}
    if not values.get("text"):
        raise Unreadable(Cause.NO_TEXT)
    if not values.get("answer"):
        raise Unreadable(Cause.NO_ANSWER)
    return {name: value for name, value in values.items() if value != "" or name not in NEVER_EMPTY}


def text(name: str, value: object, longest: int = LONGEST_NAME) -> str:
    if isinstance(value, list | dict):
        raise Unreadable(Cause.WANTS_TEXT, field=name)
    cleaned = "" if value is None else unicodedata.normalize("NFC", str(value).strip())
    if len(cleaned) > longest:
        raise Unreadable(Cause.TOO_LONG, field=name, length=len(cleaned), longest=longest)
    if found := UNSTORABLE.search(cleaned):
        raise Unreadable(Cause.BAD_CHARACTER, field=name, character=f"U+{ord(found[0]):04X}")
    return cleaned


def texts(name: str, value: object) -> list[str]:
    if isinstance(value, dict):
        raise Unreadable(Cause.WANTS_LIST, field=name)
    entries = value if isinstance(value, list) else split_list(str(value or ""))
    return list(dict.fromkeys(filter(None, (text(name, e, LONGEST_ANSWER) for e in entries))))


def split_list(cell: str) -> list[str]:
    r"""`|` parts the entries of a list in one cell, and `\|` is a bar within an entry."""
    return [entry.replace(r"\|", "|") for entry in re.split(r"(?<!\\)\|", cell)]


def one_of(name: str, value: object, words: Mapping[str, str]) -> str:
    given = text(name, value)
    if given and vocabulary.key(given) not in words:
        allowed = ", ".join(dict.fromkeys(words.values()))
        raise Unreadable(Cause.UNKNOWN_VALUE, field=name, value=given, allowed=allowed)
    return words[vocabulary.key(given)] if given else ""


def language(name: str, value: object) -> str:
    given = text(name, value)
    if given and not vocabulary.language(given):
        raise Unreadable(Cause.UNKNOWN_LANGUAGE, value=given)
    return vocabulary.language(given)


def flag(name: str, value: object) -> bool:
    return one_of(name, value, vocabulary.FLAGS) == "true"


def day(name: str, value: object) -> date | None:
    given = text(name, value)
    # With dots the day comes first everywhere. 01/02/2030 could be either, and is refused.
    dotted = re.fullmatch(r"(\d\d?)\.(\d\d?)\.(\d{4})", given)
    try:
        if dotted:
            return date(int(dotted[3]), int(dotted[2]), int(dotted[1]))
        return date.fromisoformat(given) if given else None
    except ValueError:
        raise Unreadable(Cause.WANTS_DATE, field=name, value=given) from None


FIELDS: dict[str, Callable[[str, object], object]] = {
    "uid": partial(text, longest=LONGEST_UID),
    "text": partial(text, longest=LONGEST_TEXT),
    "answer": partial(text, longest=LONGEST_ANSWER),
    "accept": texts,
    "reject": texts,
    "distractors": texts,
    "needs_choices": flag,
    "kind": partial(one_of, words=vocabulary.KINDS),
    "category": partial(one_of, words=vocabulary.CATEGORIES),
    "language": language,
    "difficulty": partial(one_of, words=vocabulary.DIFFICULTIES),
    "status": partial(one_of, words=vocabulary.STATUSES),
    "note": partial(text, longest=LONGEST_TEXT),
    "topic": text,
    "tags": texts,
    "review_by": day,
    "source": partial(text, longest=LONGEST_ANSWER),
    "author": text,
    "licence": text,
}
# Every question has these, so an empty cell means "not given".
NEVER_EMPTY = {"uid", "language", "difficulty", "status"}
