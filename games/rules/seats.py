"""Who sits at a game."""

import unicodedata
from dataclasses import dataclass

LONGEST_NAME = 40


@dataclass(frozen=True)
class Join:
    name: str


@dataclass(frozen=True)
class Joined:
    seat: int
    name: str


def tidy_name(typed: str) -> str:
    """Empty for one that is too long, or has nothing to see."""
    name = " ".join(typed.split())
    return name if is_visible(name) and len(name) <= LONGEST_NAME else ""


def is_visible(name: str) -> bool:
    return any(unicodedata.category(letter)[0] in "LNPS" for letter in name)


def caseless(name: str) -> str:
    """Accents count, so Gül and Gul may both sit. I, İ, ı and i are one letter in some case."""
    lower = unicodedata.normalize("NFKC", name).replace("İ", "i").casefold().replace("ı", "i")
    return " ".join(lower.split())
