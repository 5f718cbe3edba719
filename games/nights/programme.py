"""What a plan holds. It is stored as JSON: give a new field a default, and rename nothing."""

from dataclasses import dataclass, field
from typing import Literal

from decks.terms import Category, Difficulty
from games.rules.quiz.house_rules import Style

LONGEST_ROUND = 50
TIE_BREAKS = 0  # their key


@dataclass
class Pick:
    """A question of the bank, so that a correction reaches every plan that has it."""

    uid: str
    seed: int  # orders its options, alike on paper and on the screen
    insisted: bool = False  # the host wants it, although it was heard or clashes


@dataclass
class Shortage:
    """What became of the questions that have a round's colours and difficulty."""

    matching: int = 0
    unsuited: int = 0
    heard: int = 0
    taken: int = 0  # by other rounds
    clashing: int = 0


@dataclass
class PlannedRound:
    key: int  # stays when the rounds are reordered
    style: Style = Style.TYPED
    size: int = 8
    title: str = ""  # left empty, it follows from colour and style
    colours: list[Category] = field(default_factory=list)  # none is all
    difficulty: Difficulty | None = None
    seconds: int | None = None  # as in a quiz's Round
    reveal: Literal["question", "round"] = "question"
    speed_bonus: bool = False
    preset: str = ""  # of the judge's rules
    picks: list[Pick] = field(default_factory=list)
    shortage: Shortage | None = None

    @property
    def missing(self) -> int:
        return self.size - len(self.picks)


def _tie_breaks() -> PlannedRound:
    return PlannedRound(TIE_BREAKS, Style.NEAREST, size=2)


@dataclass
class Programme:
    rounds: list[PlannedRound] = field(default_factory=list)
    tie_breaks: PlannedRound = field(default_factory=_tie_breaks)
    passed: list[str] = field(default_factory=list)  # swapped out, and so drawn last
    last_key: int = TIE_BREAKS

    @property
    def parts(self) -> list[PlannedRound]:
        return [*self.rounds, self.tie_breaks]

    @property
    def uids(self) -> list[str]:
        return [pick.uid for part in self.parts for pick in part.picks]

    @property
    def count(self) -> int:
        return sum(len(each.picks) for each in self.rounds)

    def new_key(self) -> int:
        self.last_key += 1
        return self.last_key
