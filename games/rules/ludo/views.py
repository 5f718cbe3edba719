"""What each viewer may know: the whole board, but no open question's answer."""

from games.rules.game import Cue, Dice, Json, Role, Viewer
from games.rules.ludo.board import starts
from games.rules.ludo.commands import TurnCommand
from games.rules.ludo.computer import command_for
from games.rules.ludo.events import Defended, Rolled
from games.rules.ludo.moves import IN_THE_YARD, duty, hindrance
from games.rules.ludo.race import Move, Race
from games.rules.ludo.state import Asked, Ludo, Phase, Step, move_in
from games.rules.table import Level

HURRY = 0.4  # of their pause, once computers play only for the places that people have left


def view(ludo: Ludo, role: Role) -> Json:
    race, asked, phase = ludo.race, ludo.open_question, ludo.phase
    playing = race if phase is not Phase.OVER else None
    on_the_clock = playing and not ludo.computer_on_turn
    until = ludo.deadline.isoformat() if ludo.deadline and on_the_clock else None
    return ludo.table.view() | {
        "phase": phase,
        "rules": dict(vars(ludo.rules)),
        "players": [_player(ludo, seat) for seat in range(len(ludo.table))],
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


def own_view(ludo: Ludo, viewer: Viewer) -> Json:
    viewer = ludo.table.seated(viewer)
    seat = viewer.seat
    you = None if seat is None else _player(ludo, seat) | {"leaving": ludo.is_leaving(seat)}
    if ludo.phase is Phase.OVER:
        return {"you": you, "actions": []}
    return {"you": you, "actions": [*_plays(ludo, seat), *ludo.table.actions(viewer)]}


def results(ludo: Ludo) -> Json:
    """No points are kept, so every `score` is 0."""
    players = [
        _player(ludo, seat)
        | {"score": 0, "answers": [_answer(each) for each in ludo.asked if each.seat == seat]}
        for seat in range(len(ludo.table))
    ]
    return {"players": players}


def cue(ludo: Ludo) -> Cue | None:
    race, level, people = ludo.race, ludo.computer_on_turn, len(ludo.table.people)
    if race is None or level is None:
        return None
    all_are_home = people and all(map(race.place, range(people)))
    return Cue(race.turn, level, ludo.rules.bot_seconds * (HURRY if all_are_home else 1))


def suggest(seen: Json, level: str, dice: Dice) -> TurnCommand:
    race = Race(tuple(tuple(player["pieces"]) for player in seen["players"]), seen["turn"])
    return command_for(race.rolled(seen["die"]) if seen["moves"] else race, Level(level), dice)


def _plays(ludo: Ludo, seat: int | None) -> list[Json]:
    if asked := ludo.open_question:
        return [{"type": "answer", "question": asked.id}] if seat == asked.seat else []
    if ludo.race is None or ludo.race.turn != seat:
        return []
    moves: list[Json] = [{"type": "move", "piece": move.piece} for move in ludo.race.moves]
    return [*moves, {"type": "pass"}] if ludo.race.may_pass else moves or [{"type": "roll"}]


def _player(ludo: Ludo, seat: int) -> Json:
    race = ludo.race
    return ludo.table.entry(seat) | {
        "start": starts(len(ludo.table))[seat],
        "pieces": list(race.pieces[seat] if race else IN_THE_YARD),
        "place": race.place(seat) if race else None,
    }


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
    question = asked.question
    return {
        "id": asked.id,
        "seat": asked.seat,
        "move": _move(asked.move),
        "text": question.key.question,
        "category": question.category,
        "language": question.key.language,
        "choices": question.choices,
        "media": question.media or None,
        "afresh": asked.afresh,
        "deadline": until,
    }


def _answer(asked: Asked) -> Json:
    return {"question": asked.id, "text": asked.text, "correct": asked.correct}


def _verdict(asked: Asked) -> Json:
    question = asked.question
    return _answer(asked) | {
        "seat": asked.seat,
        "asked": question.key.question,
        "language": question.key.language,
        "answer": question.key.answer,
        "note": question.note,
        "credit": question.credit,
    }
