"""What each viewer may know. A view is built up from that, never cut down from the state."""

from dataclasses import asdict

from games.rules.clock import Running, Stopped
from games.rules.game import Json, Role, Viewer
from games.rules.quiz.state import Asked, Phase, Quiz, scores

TOP = 10


def view(quiz: Quiz, role: Role) -> Json:
    is_host = role is Role.HOST
    return {
        "phase": quiz.phase,
        "paused": isinstance(quiz.clock, Stopped),
        "rules": asdict(quiz.rules),
        "players": _everyone(quiz) if is_host else _top_ten(quiz),
        "player_count": len(quiz.seats),
        "question_count": len(quiz.questions) or quiz.rules.questions,
        "question": _question(quiz, is_host) if quiz.asked else None,
    }


def own_view(quiz: Quiz, viewer: Viewer) -> Json:
    if viewer.seat is None:
        return {"you": None, "actions": _host_actions(quiz) if viewer.role is Role.HOST else []}
    you = _player(quiz, viewer.seat) | {"answer": _own_answer(quiz, viewer.seat)}
    may_answer = quiz.phase is Phase.QUESTION
    actions = [{"type": "answer", "question": quiz.current.id}] if may_answer else []
    return {"you": you, "actions": actions}


def results(quiz: Quiz) -> Json:
    points = scores(quiz.asked)
    players = [
        {
            "seat": seat,
            "name": name,
            "score": points[seat],
            "answers": [_answer(asked, seat) for asked in quiz.asked if seat in asked.answers],
        }
        for seat, name in enumerate(quiz.seats.names)
    ]
    return {"players": players}


def _player(quiz: Quiz, seat: int) -> Json:
    score, place = quiz.standings.scores[seat], quiz.standings.place(seat)
    return {"seat": seat, "name": quiz.seats.names[seat], "score": score, "place": place}


def _top_ten(quiz: Quiz) -> list[Json]:
    return [_player(quiz, seat) for seat in quiz.standings.top(TOP, len(quiz.seats))]


def _everyone(quiz: Quiz) -> list[Json]:
    answers = quiz.current.answers if quiz.asked else {}
    return [_player(quiz, seat) | {"answered": seat in answers} for seat in range(len(quiz.seats))]


def _question(quiz: Quiz, is_host: bool) -> Json:
    asked, question = quiz.current, quiz.current.question
    shown: Json = {
        "id": asked.id,
        "text": question.key.question,
        "category": question.category,
        "language": question.key.language,
        "choices": question.choices,
        "media": question.media or None,
        "deadline": quiz.clock.deadline.isoformat() if isinstance(quiz.clock, Running) else None,
        "seconds_left": quiz.clock.seconds_left if isinstance(quiz.clock, Stopped) else None,
    }
    if is_host or asked.revealed:
        shown |= {"answer": question.key.answer, "note": question.note, "credit": question.credit}
        shown["right_count"] = sum(len(mark.seats) for mark in asked.marks if mark.correct)
    if is_host:
        shown |= {"accept": question.key.accept, "marks": [asdict(mark) for mark in asked.marks]}
    return shown


def _answer(asked: Asked, seat: int) -> Json:
    correct = asked.mark_of[seat].correct if asked.marks else None
    return {"question": asked.id, "text": asked.answers[seat], "correct": correct}


def _own_answer(quiz: Quiz, seat: int) -> Json | None:
    if not quiz.asked or seat not in quiz.current.answers:
        return None
    if quiz.current.revealed:
        return _answer(quiz.current, seat)
    return {"question": quiz.current.id, "text": quiz.current.answers[seat], "correct": None}


def _host_actions(quiz: Quiz) -> list[Json]:
    match quiz.phase:
        case Phase.LOBBY:
            return [{"type": "start"}]
        case Phase.QUESTION:
            return [
                {"type": "close"},
                {"type": "resume" if isinstance(quiz.clock, Stopped) else "pause"},
            ]
        case Phase.REVIEW | Phase.REVEAL:
            return [{"type": "next"}, *_rulings(quiz.current)]
        case Phase.OVER:
            return []


def _rulings(asked: Asked) -> list[Json]:
    return [
        {"type": "rule", "question": asked.id, "text": mark.text, "correct": correct}
        for mark in asked.marks
        for correct in (True, False)
        if correct is not mark.correct
    ]
