"""The host's own view: all that the desk needs and that an answer does not change."""

from games.rules.game import Json
from games.rules.quiz import commands, order
from games.rules.quiz.asked import Asked
from games.rules.quiz.leading import open_leads
from games.rules.quiz.state import Phase, Quiz
from games.rules.quiz.styling import right_choice
from games.rules.quiz.views import shown_mark

NAMES = {command: name for name, command in commands.BY_NAME.items()}
MOST_MARKS = 100  # of a question that is not on screen, beside those with an appeal
NAMED = 3  # of the teams that gave one answer


def desk_view(quiz: Quiz) -> Json:
    desk = {
        "next": _next(quiz),
        "tied_place": quiz.standings.tied_place,
        "level": quiz.standings.level,
        "rivals": quiz.current.rivals if quiz.asked else (),
        "owed": _owed(quiz),
        "questions": [_marking(asked, asked.id == quiz.at) for asked in quiz.asked],
        "paper": sorted(quiz.teams.on_paper),
        "removed": [{"seat": s, "name": quiz.teams.names[s]} for s in sorted(quiz.book.removed)],
        "jokers": [{"seat": s, "round": r} for s, r in sorted(quiz.book.jokers.items())],
        "tallies": [
            {"seat": seat, "round": round, "points": points}
            for (seat, round), points in sorted(quiz.book.tallies.items())
        ],
        "adjustments": [each._asdict() for each in quiz.book.adjustments],
    }
    return {"you": None, "actions": _actions(quiz), "step": quiz.step, "desk": desk}


def _next(quiz: Quiz) -> Json | None:
    if quiz.phase is Phase.OVER or not quiz.questions:
        return None
    if (step := order.ahead(quiz)) is None:
        return {"phase": Phase.OVER}
    asked = quiz.find(step.question) or quiz.unasked()
    where = {"round": asked.round_number, "number": asked.number}
    return {"phase": step.phase, "id": asked.id, "text": asked.question.key.question} | where


def _owed(quiz: Quiz) -> list[Json]:
    """The paper teams' sheets, of rounds that are through, of which nothing has been entered."""
    seats, owed, last = sorted(quiz.teams.on_paper - quiz.book.removed), [], 0
    for number, round in enumerate(quiz.rounds, 1):
        sheet = quiz.asked[last : (last := last + round.questions)]
        if len(quiz.asked) < last or not all(asked.closed for asked in sheet):
            break
        owed += [
            {"seat": seat, "round": number}
            for seat in seats
            if (seat, number) not in quiz.book.tallies
            and not any(seat in asked.paper or seat in asked.answers for asked in sheet)
        ]
    return owed


def _marking(asked: Asked, in_full: bool) -> Json:
    question = asked.question
    waiting = [seat for seat, heard in asked.appeals.items() if not heard]
    appealed = {asked.mark_of[seat].text for seat in waiting if seat in asked.mark_of}
    marks = [
        shown_mark(mark)
        | {"seats": mark.seats[:NAMED], "count": len(mark.seats), "distance": mark.distance}
        | {"ruled": mark.text in asked.rulings, "appealed": mark.text in appealed}
        for index, mark in enumerate(asked.marks_from_phones)
        if in_full or index < MOST_MARKS or mark.text in appealed
    ]
    paper = [
        {"seat": seat, "text": mark.text, "correct": (asked.mark_of.get(seat) or mark).correct}
        for seat, mark in sorted(asked.paper.items())
    ]
    return {
        "id": asked.id,
        "round": asked.round_number,
        "number": asked.number,
        "text": question.key.question,
        "claim": question.claim or None,
        "answer": right_choice(question),
        "choices": question.choices,
        "nearest": asked.is_nearest,
        "closed": asked.closed,
        "void": asked.void,
        "skipped": asked.skipped,
        "marks": marks,
        "paper": paper,
    }


def _actions(quiz: Quiz) -> list[Json]:
    actions: list[Json] = [{"type": NAMES[lead]} for lead in open_leads(quiz)]
    if quiz.phase in (Phase.REVIEW, Phase.REVEAL):
        actions += [
            {"type": "rule", "question": quiz.at, "text": mark.text, "correct": correct}
            for mark in quiz.current.marks_from_phones
            for correct in (True, False)
            if correct is not mark.correct
        ]
    return actions
