"""How well and how fast the computers play Kızma Birader: `python -m benchmarks.ludo_strength`."""

import argparse
import math
import statistics
import time
from random import Random

from benchmarks.report import at_least, at_most, heading, row
from benchmarks.sizes import sized
from games.rules.ludo.computer import choose
from games.rules.ludo.house_rules import HouseRules
from games.rules.ludo.race import Race
from games.rules.ludo.simulation import winners
from games.rules.table.house_rules import Level

EASY, MEDIUM, HARD = Level
DUELS = [(MEDIUM, EASY), (HARD, EASY), (HARD, MEDIUM)]
LEAST_WINS = {(HARD, EASY): 85, (HARD, MEDIUM): 60}  # per cent
CROWD = (HARD, MEDIUM, MEDIUM, MEDIUM)
Z = statistics.NormalDist().inv_cdf(0.975)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's, at 95%."""
    middle, spread = wins + Z**2 / 2, Z * math.sqrt(wins * (games - wins) / games + Z**2 / 4)
    return (middle - spread) / (games + Z**2), (middle + spread) / (games + Z**2)


def match(levels: tuple[Level, ...], games: int, dice: Random) -> None:
    start = time.process_time()
    wins = sum(winner == 0 for winner in winners(levels, games, dice))
    per_thousand = (time.process_time() - start) * 1000 / games
    low, high = interval(wins, games)
    least = LEAST_WINS.get(levels)
    row(
        f"`{levels[0]}` against `{'`, `'.join(levels[1:])}`",
        f"{games:,}",
        f"{wins / games:.1%} ({100 * low:.1f} to {100 * high:.1f})",
        at_least(least, 100 * wins / games, unit="%") if least else "",
        f"{per_thousand:.1f}",
        at_most(120, per_thousand) if levels == (HARD, MEDIUM) else "",
    )


def rolls_and_moves(dice: Random) -> tuple[int, int]:
    """Of four medium players, until one has won."""
    race, rolls, moves = Race.begun(4, 0), 0, 0
    while not race.finished:
        race, rolls = race.rolled(dice.randint(1, 6)), rolls + 1
        if race.moves:
            race, moves = race.moved(choose(race, MEDIUM, dice)), moves + 1
    return rolls, moves


def length(games: int, dice: Random) -> None:
    counts = [rolls_and_moves(dice) for _ in range(games)]
    rolls, moves = map(statistics.mean, zip(*counts, strict=True))
    minutes = (rolls + moves) * HouseRules().bot_seconds / 60
    print(f"\nFour medium players find a winner in {rolls:.0f} rolls: {minutes:.1f} minutes")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=sized(4000, tiny=8), help="for each pair")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    dice = Random(options.seed)
    heading("Match", "Games", "Wins", "Aim", "CPU seconds for 1,000", "Aim")
    for levels in DUELS:
        match(levels, options.games, dice)
    match(CROWD, options.games // 4, dice)
    length(options.games // 8, dice)


if __name__ == "__main__":
    main()
