"""What one viewer alone sees, and may do."""

from games.rules.game import Json, Role, Viewer
from games.rules.quiz.asked import Asked
from games.rules.quiz.desk_view import desk_view
from games.rules.quiz.playing import joker_rounds, may_appeal
from games.rules.quiz.state import Phase, Quiz

LONGEST_SHEET = 30


def own_view(quiz: Quiz, viewer: Viewer) -> Json:
    if viewer.seat is not None:
        return _team_view(quiz, viewer.seat)
    return desk_view(quiz) if viewer.role is Role.HOST else {"you": None, "actions": []}


def _team_view(quiz: Quiz, seat: int) -> Json:
    you = quiz.entries[seat].copy()
    you["answer"] = _answer(quiz.current, seat) if quiz.asked else None
    if seat in quiz.book.removed:
        return {"you": you | {"removed": True}, "actions": []}
    if quiz.rules.joker:
        you["joker"] = quiz.book.jokers.get(seat)
    if quiz.phase is Phase.QUESTION:
        return {"you": you, "actions": [{"type": "answer", "question": quiz.at}]}
    if quiz.phase is Phase.REVIEW:
        return {"you": you, "actions": []}
    sheet = _looked_back_on(quiz)
    you["sheet"] = [_line(quiz, asked, seat) for asked in sheet]
    return {"you": you, "actions": _actions(quiz, sheet, seat)}


def _looked_back_on(quiz: Quiz) -> list[Asked]:
    if quiz.phase is Phase.REVEAL:
        return [quiz.current]
    if quiz.phase is Phase.INTERVAL:
        first = quiz.at - min(quiz.current.number, LONGEST_SHEET)
        return [asked for asked in quiz.asked[first : quiz.at] if asked.revealed]
    return []


def _answer(asked: Asked, seat: int) -> Json | None:
    if (given := asked.answers.get(seat)) is None:
        return None
    mark = asked.mark_of.get(seat) if asked.revealed else None
    return {"question": asked.id, "text": given.text, "correct": mark.correct if mark else None}


def _line(quiz: Quiz, asked: Asked, seat: int) -> Json:
    doubled = quiz.book.jokers.get(seat) == asked.round_number
    given, mark, heard = asked.answers.get(seat), asked.mark_of.get(seat), asked.appeals.get(seat)
    return {
        "question": asked.id,
        "number": asked.number,
        "answer": asked.question.key.answer,
        "claim": asked.question.claim or None,
        "text": given.text if given else None,
        "correct": bool(mark and mark.correct),
        "void": asked.void,
        "points": (asked.points.get(seat) or 0) * (2 if doubled else 1),
        "appeal": None if heard is None else "heard" if heard else "open",
        "reported": seat in asked.reports,
    }


def _actions(quiz: Quiz, sheet: list[Asked], seat: int) -> list[Json]:
    actions: list[Json] = [
        {"type": "appeal", "question": a.id} for a in sheet if may_appeal(a, seat)
    ]
    if quiz.phase is Phase.REVEAL and seat not in quiz.current.reports:
        actions.append({"type": "report", "question": quiz.at})
    if quiz.phase in (Phase.LOBBY, Phase.INTERVAL):
        held = quiz.book.jokers.get(seat)
        rounds = [None if round == held else round for round in joker_rounds(quiz, seat)]
        actions += [{"type": "joker", "round": round} for round in rounds]
    return actions
