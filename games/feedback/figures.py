"""How often a question was answered right, and what that says of it."""

from math import sqrt
from typing import NamedTuple

from django.db.models import Count, F, Q, QuerySet, Sum

from decks.terms import Difficulty
from games.models.plays import Play

FEWEST_ANSWERS = 5
FEWEST_STRONG = 3
BETTER_BY = 0.25
SURE = 1.645  # the z of a 90% interval
# The shares of teams that may know the answer. They overlap, so that a borderline case stays.
FITS = {Difficulty.EASY: (0.6, 1), Difficulty.MEDIUM: (0.3, 0.75), Difficulty.HARD: (0, 0.45)}
EASY_FROM, HARD_BELOW = 0.7, 0.35


class Figures(NamedTuple):
    games: int
    tried: int
    right: int
    strong_tried: int  # by the leading third of a quiz
    strong_right: int
    weak_tried: int  # by the others in those quizzes
    weak_right: int
    lucky: float  # how many would be right, had all guessed among the options

    @property
    def percent(self) -> int:
        return round(100 * self.right / self.tried)

    @property
    def known_percent(self) -> int:
        return round(100 * self._known(self.right / self.tried))

    @property
    def plays_as(self) -> Difficulty:
        if (known := self._known(self.right / self.tried)) >= EASY_FROM:
            return Difficulty.EASY
        return Difficulty.HARD if known < HARD_BELOW else Difficulty.MEDIUM

    def belies(self, stated: str) -> bool:
        """Beyond what chance explains: few answers must be further off than many."""
        (least, most), (low, high) = FITS[Difficulty(stated)], self._interval()
        return self.tried >= FEWEST_ANSWERS and (
            self._known(high) < least or self._known(low) > most
        )

    @property
    def is_missed(self) -> bool:
        """Good teams mostly miss it and the others do better, or nobody ever has it."""
        if self.strong_tried < FEWEST_STRONG or 2 * self.strong_right >= self.strong_tried:
            return False
        strong = self.strong_right / self.strong_tried
        is_inverted = (
            self.weak_tried >= FEWEST_STRONG
            and self.weak_right / self.weak_tried >= strong + BETTER_BY
        )
        return is_inverted or not self.right

    def _known(self, share: float) -> float:
        """One who does not know is still right by luck, once in so many options."""
        luck = self.lucky / self.tried
        return max(0, (share - luck) / (1 - luck))

    def _interval(self) -> tuple[float, float]:
        """Wilson's, which also holds for few answers, and for shares of 0 and 1."""
        middle = self.right + SURE**2 / 2
        spread = SURE * sqrt(self.right * (1 - self.right / self.tried) + SURE**2 / 4)
        whole = self.tried + SURE**2
        return (middle - spread) / whole, (middle + spread) / whole


def figures_of(plays: QuerySet[Play], fewest: int = 1) -> dict[str, Figures]:
    """By uid, of the questions with at least so many answers."""
    ranked = Q(strong_tried__gt=0)
    rows = (
        plays.filter(tried__gt=0)
        .values_list("uid")
        .annotate(  # in the order of a Figures' fields
            games=Count("game", distinct=True),
            answers=Sum("tried"),
            rights=Sum("right"),
            strong_answers=Sum("strong_tried"),
            strong_rights=Sum("strong_right"),
            weak_answers=Sum(F("tried") - F("strong_tried"), filter=ranked, default=0),
            weak_rights=Sum(F("right") - F("strong_right"), filter=ranked, default=0),
            lucky=Sum(F("tried") * 1.0 / F("options"), filter=Q(options__gt=1), default=0.0),
        )
    )
    return {row[0]: Figures(*row[1:]) for row in rows.filter(answers__gte=fewest)}
