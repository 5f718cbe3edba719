"""What everyone sees: the whole board, but no open question's answer."""

from games.rules.game import Json, Role
from games.rules.ludo.board import starts
from games.rules.ludo.events import Defended, Rolled
from games.rules.ludo.moves import IN_THE_YARD, duty, hindrance
from games.rules.ludo.race import Move
from games.rules.ludo.state import Asked, Ludo, Phase, Step, move_in
from games.rules.showing import back, front
from games.rules.table.views import table_entry, table_view


def view(ludo: Ludo, role: Role) -> Json:
    race, asked, phase = ludo.race, ludo.open_question, ludo.phase
    playing = race if phase is not Phase.OVER else None
    on_the_clock = playing and not ludo.computer_on_turn
    until = ludo.deadline.isoformat() if ludo.deadline and on_the_clock else None
    return table_view(ludo.table) | {
        "phase": phase,
        "rules": dict(vars(ludo.rules)),
        "players": [entry(ludo, seat) for seat in range(len(ludo.table))],
        "turn": playing.turn if playing else None,
        "die": race.die if race else None,
        "tries": playing.tries if playing else 0,
        "moves": [_move(move) for move in race.moves] if race else [],
        "duty": duty(race.pieces[race.turn], race.die or 0) if race and race.moves else None,
        "deadline": until,
        "question": _question(asked, until) if asked else None,
        "verdict": _verdict(ludo.asked[-1]) if ludo.asked and not asked else None,
        "step": ludo.step,
        "steps": [_step(step) for step in ludo.steps],
        "abandoned": ludo.abandoned,
    }


def entry(ludo: Ludo, seat: int) -> Json:
    race = ludo.race
    return table_entry(ludo.table, seat) | {
        "start": starts(len(ludo.table))[seat],
        "pieces": list(race.pieces[seat] if race else IN_THE_YARD),
        "place": race.place(seat) if race else None,
    }


def given(asked: Asked) -> Json:
    return {"question": asked.id, "text": asked.text, "correct": asked.correct}


def _move(move: Move) -> Json:
    captures = {"seat": move.victim.seat, "piece": move.victim.piece} if move.victim else None
    return {"piece": move.piece, "from": move.origin, "to": move.to, "captures": captures}


def _step(step: Step) -> Json:
    deed, seat = step.deed, step.before.turn
    told: Json = {"step": step.number, "seat": seat}
    if isinstance(deed, Rolled):
        why = None if step.after.moves else hindrance(step.before.pieces[seat], deed.die)
        return told | {"type": "roll", "die": deed.die, "hindrance": why}
    if (move := move_in(step.before, deed)) is None:
        return told | {"type": "pass"}
    saved = isinstance(deed, Defended) and deed.saved
    return told | _move(move) | {"type": "save" if saved else "move"}


def _question(asked: Asked, until: str | None) -> Json:
    return front(asked.question) | {
        "id": asked.id,
        "seat": asked.seat,
        "move": _move(asked.move),
        "afresh": asked.afresh,
        "deadline": until,
    }


def _verdict(asked: Asked) -> Json:
    key = asked.question.key
    whose = {"seat": asked.seat, "asked": key.question, "language": key.language}
    return whose | given(asked) | back(asked.question)
