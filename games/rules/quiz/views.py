"""What all who have one role see. It is built up from what they may know, never cut down."""

from dataclasses import asdict, replace
from itertools import islice
from operator import itemgetter

from games.rules.clock import Stopped
from games.rules.game import Json, Role
from games.rules.quiz.asked import ON_PAPER, Asked, Mark
from games.rules.quiz.state import Phase, Quiz
from games.rules.quiz.styling import in_figures, right_choice
from games.rules.showing import back, front, time_left

TOP = 10
ON_SCREEN = 40  # teams in a table
NEWEST = 15  # teams that the lobby greets
COMMON = 3  # answers that the screen quotes
RIVALS = 6  # that a tie-break names


def view(quiz: Quiz, role: Role) -> Json:
    shown = {
        "phase": quiz.phase,
        "paused": isinstance(quiz.clock, Stopped),
        "locked": quiz.teams.locked,
        "rules": asdict(quiz.rules),
        "players": _leaders(quiz, TOP),
        "player_count": quiz.team_count,
        "question_count": len(quiz.questions) or quiz.rules.questions,
        "question": _question(quiz) if quiz.asked else None,
    }
    if role is Role.HOST:
        return _for_the_host(quiz, shown)
    return shown | _for_the_screen(quiz) if role is Role.AUDIENCE else shown


def shown_mark(mark: Mark) -> Json:
    return {"text": mark.text, "correct": mark.correct, "guess": mark.guess, "reason": mark.reason}


def _solution(asked: Asked) -> Json:
    question = asked.question
    return back(question) | {
        "right_choice": right_choice(question) if question.choices else None,
        "right_count": asked.right_count,
    }


def _leaders(quiz: Quiz, count: int) -> list[Json]:
    return [quiz.entries[seat] for seat in islice(quiz.standings.in_order(len(quiz.teams)), count)]


def _for_the_host(quiz: Quiz, room: Json) -> Json:
    answered = set(quiz.current.answers if quiz.asked else ())
    players = [{**quiz.entries[seat], "answered": seat in answered} for seat in quiz.seats]
    question = room["question"] | _key(quiz.current) if quiz.asked else None
    return room | {"players": players, "question": question}


def _key(asked: Asked) -> Json:
    marks = [shown_mark(mark) | {"seats": mark.seats} for mark in asked.marks_from_phones]
    return _solution(asked) | {"accept": asked.question.key.accept, "marks": marks}


def _for_the_screen(quiz: Quiz) -> Json:
    """Paper teams have no phone to tell them their place, so the screen lists more than ten."""
    if quiz.phase is Phase.LOBBY:
        newest = range(len(quiz.teams))[-NEWEST:]
        return {"newest": [quiz.teams.names[s] for s in newest if s not in quiz.book.removed]}
    if quiz.phase not in (Phase.INTERVAL, Phase.OVER):
        return {}
    subtotal = quiz.standings.subtotals[quiz.current.round_number]
    return {
        "table": [each | {"gain": subtotal[each["seat"]]} for each in _leaders(quiz, ON_SCREEN)]
    }


def _question(quiz: Quiz) -> Json:
    asked, question = quiz.current, quiz.current.question
    shown = front(question) | time_left(quiz.clock)
    shown |= {
        "id": asked.id,
        "round": asked.round_number,
        "number": asked.number,
        "style": asked.round.style,
        "claim": question.claim or None,
        "void": asked.void,
        "seconds": asked.seconds,
    }
    if not asked.round_number:
        shown |= _rivals(quiz, asked)
    return shown | _solution(asked) | _how_it_went(asked) if asked.revealed else shown


def _rivals(quiz: Quiz, asked: Asked) -> Json:
    """Every team may guess, since a later ruling can make it level too. These are level now."""
    seats = [seat for seat in asked.rivals if seat not in quiz.book.removed]
    named = sorted((quiz.entries[seat] for seat in seats), key=itemgetter("place"))[:RIVALS]
    if asked.revealed:
        named = [each | {"guess": _guess(asked, each["seat"])} for each in named]
    return {"rivals": named, "rival_count": len(seats)}


def _guess(asked: Asked, seat: int) -> str:
    mark = asked.mark_of.get(seat)
    return in_figures(mark.text, asked.question.key) if mark else ""


def _how_it_went(asked: Asked) -> Json:
    """One team alone cannot put words on the screen."""
    marks = [mark for mark in asked.marks if mark.reason != ON_PAPER]
    if asked.question.choices:
        quoted = [mark for mark in marks if mark.text in asked.question.choices]
    elif asked.is_nearest:
        guesses = [mark for mark in marks if mark.distance is not None]
        nearest = sorted(guesses, key=lambda mark: mark.distance or 0)[:COMMON]
        quoted = [replace(mark, text=in_figures(mark.text, asked.question.key)) for mark in nearest]
    else:
        wrong = [mark for mark in marks if not mark.correct and len(mark.seats) > 1]
        quoted = sorted(wrong, key=lambda mark: -len(mark.seats))[:COMMON]
    given = [{"text": m.text, "count": len(m.seats), "correct": m.correct} for m in quoted]
    return {"answer_count": len(asked.mark_of), "given": given}
