"""What is agreed before a game."""

from dataclasses import dataclass

from decks.judging import AnswerRules
from games.rules.table.house_rules import TableRules

FEWEST_SEATS, MOST_SEATS = 1, 6


@dataclass(frozen=True)
class HouseRules(AnswerRules, TableRules):
    seats: int = MOST_SEATS
    bot_seconds: float = 2
    seconds: int = 30
    short: bool = False
    spoken: bool = False
