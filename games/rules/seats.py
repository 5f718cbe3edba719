"""Who sits at a game."""

import unicodedata
from dataclasses import dataclass, field

from rpds import HashTrieSet

from games.rules.game import Refusal

LONGEST_NAME = 40


@dataclass(frozen=True)
class Join:
    name: str


@dataclass(frozen=True)
class Joined:
    seat: int
    name: str


@dataclass(frozen=True)
class Seats:
    names: tuple[str, ...] = ()
    taken: "HashTrieSet[str]" = field(default_factory=HashTrieSet)

    def __len__(self) -> int:
        return len(self.names)

    def offer(self, name: str, most: int) -> list[Joined] | Refusal:
        if caseless(name) in self.taken:
            return Refusal.NAME_TAKEN
        if len(self) >= most:
            return Refusal.GAME_FULL
        return [Joined(len(self), name)]

    def seat(self, name: str) -> "Seats":
        return Seats((*self.names, name), self.taken.insert(caseless(name)))


def caseless(name: str) -> str:
    """Accents count, so Gül and Gul may both sit. I, İ, ı and i are one letter in some case."""
    lower = unicodedata.normalize("NFKC", name).replace("İ", "i").casefold().replace("ı", "i")
    return " ".join(lower.split())
