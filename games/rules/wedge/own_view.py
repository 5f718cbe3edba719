"""What one viewer alone sees, and may do."""

from games.rules.clock import Running, Stopped
from games.rules.game import HOST, Json, Viewer
from games.rules.table.views import table_actions
from games.rules.wedge import terms
from games.rules.wedge.board import COLOURS
from games.rules.wedge.state import Phase, WedgeGame
from games.rules.wedge.views import entry


def own_view(game: WedgeGame, viewer: Viewer) -> Json:
    viewer = game.table.seated(viewer)
    seat = viewer.seat
    if viewer == HOST:
        return {"you": None, "actions": _others(game, viewer), "requests": _pause(game, None)}
    if seat is None:
        return {"you": None, "actions": [], "requests": []}
    turn = [] if seat in game.skipped else _turn(game, seat)
    return {
        "you": entry(game, seat),
        "actions": turn + _replies(game, seat) + _others(game, viewer),
        # These interrupt the game, so they stand apart from the actions that carry it on.
        "requests": ([{"type": "undo"}] if terms.may_undo(game, seat) else []) + _pause(game, seat),
    }


def _turn(game: WedgeGame, seat: int) -> list[Json]:
    position = game.position
    colours: list[Json] = [{"type": "choose", "category": colour} for colour in COLOURS]
    match position.phase:
        case Phase.RULING if seat in terms.jurors(game):
            return [{"type": "rule", "correct": correct} for correct in (True, False)]
        case Phase.CHOOSE if position.is_final:
            return colours if seat in terms.voters(game) else []
        case _ if seat != position.turn:
            return []
        case Phase.ROLL:
            return [{"type": "roll"}]
        case Phase.MOVE:
            return [{"type": "move", "to": to} for to in terms.destinations(position)]
        case Phase.CHOOSE:
            return colours
        case Phase.QUESTION:
            return [{"type": "answer", "question": terms.current(position).id}]
        case _:
            return []


def _replies(game: WedgeGame, seat: int) -> list[Json]:
    """To a verdict, to another's wish for an undo, and to a call."""
    offered: list[Json] = [{"type": "appeal"}] if terms.may_appeal(game, seat) else []
    if seat in terms.consenters(game):
        offered += [{"type": "consent", "agreed": agreed} for agreed in (True, False)]
    if game.call and game.call.seat == seat:
        offered.append({"type": "return"})
    return offered


def _others(game: WedgeGame, viewer: Viewer) -> list[Json]:
    if game.position.phase is Phase.OVER:
        return []
    is_paused = isinstance(game.position.clock, Stopped)
    return table_actions(game.table, viewer) + ([{"type": "resume"}] if is_paused else [])


def _pause(game: WedgeGame, seat: int | None) -> list[Json]:
    is_running = isinstance(game.position.clock, Running)
    return [{"type": "pause"}] if is_running and terms.may_pause(game, seat) else []
