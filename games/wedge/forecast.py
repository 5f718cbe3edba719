"""How long a game will take, and whether its decks will last, by the simulated games."""

import csv
from collections import Counter
from dataclasses import dataclass
from functools import cache
from math import ceil
from pathlib import Path

from decks.terms import Category
from games.rules.wedge.house_rules import HouseRules
from games.rules.wedge.state import Pick, WedgeGame
from games.wedge.box import holdings

LENGTHS = Path(__file__).with_name("lengths.csv")  # written by benchmarks.wedge_lengths
# The share of right answers, in per cent, at a weak, a usual and a strong table.
WEAK, USUAL, STRONG = 40, 60, 80
# Assumed, not measured: a roll with its move, a question without its thinking, and the thinking.
ROLL_SECONDS, READING_SECONDS, MOST_THINKING = 8, 12, 30


@dataclass(frozen=True)
class Length:
    questions: int
    turns: int
    rolls: int
    of_a_colour: int  # enough questions for nine games in ten

    def minutes(self, rules: HouseRules) -> int:
        """To the nearest five."""
        a_question = READING_SECONDS + min(rules.seconds / 2, MOST_THINKING)
        return 5 * max(1, round((self.rolls * ROLL_SECONDS + self.questions * a_question) / 300))


@dataclass(frozen=True)
class Shortage:
    pick: Pick
    wanted: int  # of each colour
    held: dict[Category, int]  # of the colours that have fewer


def length(game: WedgeGame, right: int) -> Length:
    return _lengths()[game.rules.short, max(1, len(game.table)), right]


def shortages(game: WedgeGame, deck: int) -> list[Shortage]:
    """Each stack needs its players' share of the questions."""
    picks = Counter(game.pick(seat) for seat in game.seats or [0])
    found = []
    for pick, players in picks.items():
        wanted = ceil(length(game, USUAL).of_a_colour * players / picks.total())
        counts = holdings(pick.source.deck or deck, pick.difficulty)
        if held := {colour: count for colour, count in counts.items() if count < wanted}:
            found.append(Shortage(pick, wanted, held))
    return found


@cache
def _lengths() -> dict[tuple[bool, int, int], Length]:
    with LENGTHS.open() as file:
        rows = [[int(cell) for cell in row] for row in list(csv.reader(file))[1:]]
    return {(bool(short), players, right): Length(*rest) for short, players, right, *rest in rows}
