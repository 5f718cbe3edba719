"""Reading a text once, into the forms that the steps compare."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from decks.judging.numerals import REGNAL, in_digits, numerals, taken_apart
from decks.judging.suffixes import without_endings
from decks.judging.words import ACCIDENTALS, ARTICLES, ONE_SPELLING, Words, folded, joined, split

DIGIT = re.compile(r"\d")
POWERS = {"2": "sq", "3": "cb"}
REWRITTEN_BESIDE_DIGITS: list[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]] = [
    (re.compile(r"\b(?:b\.? ?c\.?(?: ?e)?|[mi]\.? ?o|milattan once)\b\.?"), " bc "),
    (re.compile(r"\b(?:a\.? ?d|c\.? ?e|milattan sonra|(?:m\.?|i\.) ?s(?=\.? ?\d))\b\.?"), " ad "),
    (re.compile(r"\b(\d{4})-(\d\d?)-(\d\d?)\b"), r"\1/\2/\3"),
    (re.compile(r"\b(\d\d?)-(\d\d?)-(\d{4})\b"), r"\1/\2/\3"),
    (re.compile(r"(?<![\d.,])\d{1,3}(?:,? \d{3})+\b"), lambda m: re.sub(r"\D", "", m[0])),
    (re.compile(r"(?<=[\d ])(k?m)/sn?(2?)\b"), lambda m: f" {m[1]}ps" + "s" * len(m[2])),
    (re.compile(r"(?:(?<=\d)|(?<=\d ))([ck]?m)([23])\b"), lambda m: f" {POWERS[m[2]]}{m[1]}"),
]
NEEDS_REWRITING = re.compile(r"m[23/]|[ -]\d{3}\b|\d-|\b(?:[abcmi]\.? ?[cdeos]|bce|milattan)\b")
LEADING_NUMERAL = re.compile(r"[ivx](?=\. ?\w\w)")


class Phrase(NamedTuple):
    text: str  # as it was written
    plain: str  # as `words.plain` has it
    words: Words  # with numbers in digits, and without Turkish endings after an apostrophe
    whole: str  # those words, joined
    has_number: bool


@lru_cache(maxsize=4096)  # a room gives many answers to one question
def read(text: str, language: str) -> Phrase:
    """`language` is "en" or "tr"."""
    return (language == "en" and at_a_glance(text)) or with_care(text, language)


def at_a_glance(text: str) -> Phrase | None:
    """The same result, sooner, for what most answers are: a few ordinary words, or digits."""
    if not text.isascii():
        return None
    words = tuple(text.lower().removesuffix(".").split())
    if len(words) > 2 and words[0] == "the":
        words = words[1:]
    whole = "".join(words)
    if whole.isalpha() and _special().isdisjoint(words):
        return Phrase(text, whole, words, whole, False)
    return Phrase(text, text, words, text, True) if text.isdecimal() else None


@cache
def _special() -> frozenset[str]:
    return numerals("en").union(ARTICLES, ONE_SPELLING, ACCIDENTALS)


def with_care(text: str, language: str) -> Phrase:
    simple = folded(text)
    written = words = split(simple)
    plain = joined(written)
    if language == "tr" or not plain.isalpha():
        rewritten = _rewritten(simple, language)
        words = words if rewritten == simple else split(rewritten)
        words = taken_apart(words) if language == "tr" else words
    if not numerals(language).isdisjoint(words):
        words = in_digits(words, language)
    whole = plain if words is written else joined(words)
    return Phrase(text, plain, words, whole, not whole.isalpha() and bool(DIGIT.search(whole)))


def _rewritten(text: str, language: str) -> str:
    if language == "tr":
        text = without_endings(text).replace(" ya da ", " veya ")
        if LEADING_NUMERAL.match(text):  # I. Murat; in English it would be an initial
            text = str(REGNAL[text[0]]) + text[1:]
    if NEEDS_REWRITING.search(text) and DIGIT.search(text):
        for pattern, replacement in REWRITTEN_BESIDE_DIGITS:
            text = pattern.sub(replacement, text)
    return text
