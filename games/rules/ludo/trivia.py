"""The trivia variant: a right answer saves a piece, and the move that would take it is lost."""

from collections.abc import Collection, Sequence
from typing import Protocol

from decks.judging import AnswerRules, judge
from games.rules.game import Play, Question
from games.rules.ludo.events import Defended, Event
from games.rules.ludo.state import Asked, Ludo
from games.rules.table import Level

# A computer could look the answer up, so it is asked nothing and draws lots with these chances.
KNOWS = {Level.EASY: 0.3, Level.MEDIUM: 0.5, Level.HARD: 0.7}


class Box(Protocol):
    def draw(self, passed_over: Collection[str]) -> Question | None:
        """Any question but those with these uids."""


def draw(box: Box, asked: Sequence[Asked]) -> tuple[Question | None, bool]:
    """A question, and whether the deck had to start again for it."""
    since = max((index for index, each in enumerate(asked) if each.afresh), default=0)
    question = box.draw({each.question.uid for each in asked[since:]})
    return (question, False) if question else (box.draw(()), True)


def is_right(text: str, question: Question, rules: AnswerRules) -> bool:
    """Nobody rules at this table, so the judge's guess settles its doubts."""
    return judge(text, question.key, rules).guess


def plays(ludo: Ludo, event: Event) -> list[Play]:
    if not isinstance(event, Defended) or (asked := ludo.steps[-1].asked) is None:
        return []
    question, tried = asked.question, int(event.text is not None)
    return [Play(asked.id, question.uid, len(question.choices), tried, int(event.saved))]
