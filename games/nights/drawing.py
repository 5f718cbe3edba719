"""Drawing questions from decks."""

from collections.abc import Iterable, Iterator

from decks.models import Question
from games.nights.facts import Facts, facts_of


def without_twins(questions: Iterable[Question]) -> Iterator[Question]:
    """Those that repeat no earlier one, and neither give one away nor are given away by one."""
    asked = Facts()
    for fact in facts_of(questions):
        if not asked.clashing_with(fact):
            asked.add(fact)
            yield fact.question
