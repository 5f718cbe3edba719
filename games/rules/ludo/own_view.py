"""What one viewer alone sees, and may do."""

from games.rules.game import Json, Viewer
from games.rules.ludo.state import Ludo, Phase
from games.rules.ludo.views import entry
from games.rules.table.views import table_actions


def own_view(ludo: Ludo, viewer: Viewer) -> Json:
    viewer = ludo.table.seated(viewer)
    seat = viewer.seat
    you = None if seat is None else entry(ludo, seat) | {"leaving": ludo.is_leaving(seat)}
    if ludo.phase is Phase.OVER:
        return {"you": you, "actions": []}
    return {"you": you, "actions": [*_turn(ludo, seat), *table_actions(ludo.table, viewer)]}


def _turn(ludo: Ludo, seat: int | None) -> list[Json]:
    if asked := ludo.open_question:
        return [{"type": "answer", "question": asked.id}] if seat == asked.seat else []
    if ludo.race is None or ludo.race.turn != seat:
        return []
    moves: list[Json] = [{"type": "move", "piece": move.piece} for move in ludo.race.moves]
    return [*moves, {"type": "pass"}] if ludo.race.may_pass else moves or [{"type": "roll"}]
