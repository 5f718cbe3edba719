"""How like one word is to another: slips of the thumb, and of the ear."""

import re
from enum import IntEnum

from rapidfuzz.distance import OSA, Prefix

from decks.judging import known
from decks.judging.suffixes import is_inflected


class Likeness(IntEnum):
    NONE = 0
    FAINT = 1  # more likely another word
    KIN = 2  # one stem: sharecropper, sharecropping
    LIKELY_SLIP = 3
    SLIP = 4
    INFLECTED = 5
    SAME = 6


SOUNDS = {"ph": "f", "ck": "k", "x": "ks", "q": "k", "w": "v", "y": "i", "z": "s", "ae": "e"}
SOUNDS |= {
    "tch": "ch",
    "tz": "s",
    "sch": "sh",
    "kh": "k",
    "rh": "r",
    "gh": "g",
    "th": "t",
    "ou": "u",
}
SOUND = re.compile("|".join(sorted(SOUNDS, key=len, reverse=True)))
SOFT_C, HARD_C, DOUBLED = re.compile("c(?=[ei])"), re.compile("c(?!h)"), re.compile(r"(.)\1+")
VOWELS = re.compile("[aeiou]+")
# Science tells its terms apart by a letter or two: nitrate and nitrite, hypo- and hyper-.
CONTRASTS = [
    re.compile(r"(.{3,})(ate|ite|ide|ine|ane|ene|yne|one|ose|ase|ol|al|at|it)s?"),
    re.compile(r"(hypo|hyper|hipo|hiper|inter|intra|ma[ck]ro|mi[ck]ro|endo|exo|ekzo|ecto)(.{4,})"),
    re.compile(r"(ab|ad|af|ef|ex|im|in|em|en|un|de|as|pre|pro|anti|ante|a|)(.{6,})"),
]
# The letters that a word needs before one slip of each sort is surely a slip.
FOR_SOUND, FOR_SWAP, FOR_GAP, FOR_VOWEL, FOR_ANY, FOR_TWO = 5, 5, 6, 7, 8, 9
SHORTEST = 4  # below it, one letter makes another word: Au and Ag


def could_be_alike(typed: str, right: str) -> bool:
    return typed[:3] == right[:3] or OSA.normalized_similarity(typed, right) >= 0.6


def likeness(typed: str, right: str, language: str, *, helped: bool = False) -> Likeness:
    """A word is `helped` by the answer's other words, and may then be a letter shorter."""
    if typed == right:
        return Likeness.SAME
    if not (could_be_alike(typed, right) and typed.isalpha() and right.isalpha()):
        return Likeness.NONE
    if known.are_land_and_people(typed, right):
        return Likeness.KIN
    if typed in known.names() and right in known.names():
        return Likeness.NONE
    if is_inflected(typed, right, language) and typed not in known.places():
        return Likeness.INFLECTED
    slip = _slip(typed, right, helped) if len(right) + helped >= SHORTEST else Likeness.NONE
    if slip and (typed in known.names() or _contrast(typed, right)):
        return Likeness.FAINT
    if slip is Likeness.SLIP and known.is_as_near_another(typed, right):
        return Likeness.FAINT
    return max(slip, _kinship(typed, right))


def _slip(typed: str, right: str, helped: bool) -> Likeness:
    length, slips = len(right), OSA.distance(typed, right)
    if slips > 1 + length // 4:
        return Likeness.NONE
    heard, meant = sound(typed), sound(right)
    if heard == meant:
        return Likeness.SLIP if length + helped >= FOR_SOUND else Likeness.LIKELY_SLIP
    slips = min(slips, OSA.distance(heard, meant))
    if slips > 1 + (length >= FOR_VOWEL) + (length >= 12):
        return Likeness.NONE
    if heard[0] != meant[0]:
        return Likeness.FAINT if slips == 1 else Likeness.NONE
    if OSA.distance(typed, right) == 1 and length >= _needed_for(typed, right, helped):
        return Likeness.SLIP
    if VOWELS.sub("a", heard) == VOWELS.sub("a", meant) and length >= FOR_VOWEL + (
        typed[-1] != right[-1]
    ):
        return _with_other_vowels(typed, right)
    # Another consonant makes another name sooner than another vowel does.
    is_slight = len(heard) != len(meant) or VOWELS.sub("", heard) == VOWELS.sub("", meant)
    is_likely = slips == 1 and is_slight and length + helped >= FOR_GAP
    return Likeness.LIKELY_SLIP if is_likely else Likeness.FAINT


def _with_other_vowels(typed: str, right: str) -> Likeness:
    """By the letters typed, not by their sound: fusion is two steps from fission."""
    slips = OSA.distance(typed, right)
    if len(right) >= FOR_TWO:
        return Likeness.SLIP if slips <= 2 else Likeness.LIKELY_SLIP
    return Likeness.SLIP if slips == 1 else Likeness.FAINT


def _needed_for(typed: str, right: str, helped: bool) -> int:
    if sorted(typed) == sorted(right):
        return FOR_SWAP - helped
    if len(typed) != len(right):
        return FOR_GAP + (len(typed) > len(right)) if typed[-1] == right[-1] else FOR_ANY
    # A word is known by its start, however long an ending it has.
    return FOR_ANY if typed[:3] == right[:3] else 2 * FOR_GAP


def sound(word: str) -> str:
    """One spelling for letters that sound alike. Turkish hardens a last d or b: Mehmed, Mehmet."""
    heard = SOUND.sub(lambda letters: SOUNDS[letters[0]], word)
    heard = DOUBLED.sub(r"\1", HARD_C.sub("k", SOFT_C.sub("s", heard)))
    return heard[:-1] + {"d": "t", "b": "p"}.get(heard[-1], heard[-1])


def _contrast(typed: str, right: str) -> bool:
    """Do they differ in nothing but a prefix or an ending that carries the meaning?"""
    if sound(typed) == sound(right):
        return False
    pairs = ((pattern.fullmatch(typed), pattern.fullmatch(right)) for pattern in CONTRASTS)
    ending, *prefixes = [(a.groups(), b.groups()) if a and b else None for a, b in pairs]
    if ending and ending[0][0] == ending[1][0] and len(ending[0][1]) == len(ending[1][1]):
        return True
    return any(pair and pair[0][1] == pair[1][1] for pair in prefixes)


def _kinship(typed: str, right: str) -> Likeness:
    stem, shorter = Prefix.similarity(typed, right), min(len(typed), len(right))
    if stem >= 6 and stem >= shorter - 3:
        return Likeness.KIN
    return Likeness.FAINT if stem >= 4 and stem >= shorter - 2 else Likeness.NONE
