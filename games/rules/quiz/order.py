"""The running order: the steps of a night, which the host walks forward and back."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.rules.quiz.state import Phase, Quiz

ASK, REVEAL, INTERVAL = Phase.QUESTION, Phase.REVEAL, Phase.INTERVAL


class Step(NamedTuple):
    phase: Phase  # a question's review belongs to its asking
    question: int


def ahead(quiz: Quiz, passing: Step | None = None) -> Step | None:
    steps, here = _around(quiz)
    return _first_to_show(quiz, (step for step in steps[here + 1 :] if step != passing))


def behind(quiz: Quiz) -> Step | None:
    steps, here = _around(quiz)
    return _first_to_show(quiz, reversed(steps[: max(here, 0)]))


def may_break_a_tie(quiz: Quiz) -> bool:
    is_left = len(quiz.asked) < len(quiz.questions) + len(quiz.tie_breaks)
    is_at_the_end = len(quiz.asked) >= len(quiz.questions) and quiz.phase in (
        REVEAL,
        INTERVAL,
        Phase.REVIEW,
    )
    return is_left and is_at_the_end and not ahead(quiz) and bool(quiz.standings.tied_place)


def _around(quiz: Quiz) -> tuple[list[Step], int]:
    steps = list(_steps(quiz))
    if quiz.phase is Phase.LOBBY:
        return steps, -1
    return steps, steps.index(Step(ASK if quiz.phase is Phase.REVIEW else quiz.phase, quiz.at))


def _steps(quiz: Quiz) -> Iterator[Step]:
    first = 1
    for round in quiz.rounds:
        ids = range(first, first := first + round.questions)
        if round.reveal == "round":
            yield from (Step(phase, id) for phase in (ASK, REVEAL) for id in ids)
        else:
            yield from (Step(phase, id) for id in ids for phase in (ASK, REVEAL))
        yield Step(INTERVAL, ids[-1])
    yield from (
        Step(phase, id) for id in range(first, len(quiz.asked) + 1) for phase in (ASK, REVEAL)
    )


def _first_to_show(quiz: Quiz, steps: Iterable[Step]) -> Step | None:
    return next((step for step in steps if _is_to_show(quiz, step)), None)


def _is_to_show(quiz: Quiz, step: Step) -> bool:
    if step.phase is INTERVAL:
        # Without rounds, it is only the moment to enter the sheets before the podium.
        return bool(quiz.rules.rounds or quiz.teams.on_paper)
    asked = quiz.find(step.question)
    return asked is None or not (asked.revealed if step.phase is ASK else asked.skipped)
