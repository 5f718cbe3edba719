from collections import defaultdict
from functools import cache

from decks.judging import AnswerRules, Judgement, Verdict, judge, plain
from games.rules.quiz.events import Mark
from games.rules.quiz.state import Asked

CORRECT = {Verdict.ACCEPT: True, Verdict.REJECT: False, Verdict.ASK: None}


def marks(asked: Asked, rules: AnswerRules) -> tuple[Mark, ...]:
    """Equal answers are marked together: the doubtful first, then the most given."""

    @cache
    def group_of(text: str) -> tuple[str, Judgement]:
        return plain(text), judge(text, asked.question.key, rules)

    groups: defaultdict[tuple[str, Judgement], list[int]] = defaultdict(list)
    for seat, text in sorted(asked.answers.items()):
        groups[group_of(text)].append(seat)
    found = [
        Mark(
            asked.answers[seats[0]], tuple(seats), CORRECT[ruled.verdict], ruled.guess, ruled.reason
        )
        for (_, ruled), seats in groups.items()
    ]
    return tuple(sorted(found, key=lambda mark: (mark.correct is not None, -len(mark.seats))))
