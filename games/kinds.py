"""Every kind of game, by its name in the protocol."""

from typing import Any

from games.rules.game import RuleSet
from games.rules.quiz import QUIZ

KINDS: dict[str, RuleSet[Any]] = {"quiz": QUIZ}
