"""The first marks of a question, at its close."""

from collections import defaultdict
from functools import cache
from math import inf

from decks.judging import AnswerRules, Reason, Verdict, judge, plain
from games.rules.game import Question
from games.rules.quiz.asked import BY_DISTANCE, NO_NUMBER, Asked, Mark
from games.rules.quiz.styling import distance, right_choice

CORRECT = {Verdict.ACCEPT: True, Verdict.REJECT: False, Verdict.ASK: None}

# A mark without its text and seats.
Finding = tuple[bool | None, bool, str, float | None]


def marks(asked: Asked, rules: AnswerRules) -> tuple[Mark, ...]:
    """Equal answers are marked together: the doubtful first, then the nearest or most given."""

    @cache
    def group_of(text: str) -> tuple[str, Finding]:
        if asked.is_nearest:
            return plain(text), measured(text, asked.question)
        return plain(text), _judged(text, asked.question, asked.round.answer_rules or rules)

    groups: defaultdict[tuple[str, Finding], dict[int, str]] = defaultdict(dict)
    for seat, given in asked.answers.items():
        groups[group_of(given.text)][seat] = given.text
    found = [
        # A question that was reopened keeps its rulings, which go by the mark's text.
        Mark(max(texts.values(), key=asked.rulings.__contains__), tuple(texts), *finding)
        for (_, finding), texts in groups.items()
    ]
    return tuple(sorted(found, key=_urgency))


def measured(text: str, question: Question) -> Finding:
    """Which guess is nearest is settled later: paper and removals can still change it."""
    off = distance(text, question.key)
    return False, False, NO_NUMBER if off is None else BY_DISTANCE, off


def _judged(text: str, question: Question, rules: AnswerRules) -> Finding:
    if question.claim or text in question.choices:
        is_right = (plain(text) if question.claim else text) == right_choice(question)
        return is_right, is_right, Reason.SAME if is_right else Reason.KNOWN_WRONG, None
    ruled = judge(text, question.key, rules)
    return CORRECT[ruled.verdict], ruled.guess, ruled.reason, None


def _urgency(mark: Mark) -> tuple[bool, float, int]:
    off = inf if mark.distance is None else mark.distance
    return mark.correct is not None, off, -len(mark.seats)
