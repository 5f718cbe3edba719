"""The table's part in a board game's views."""

from games.rules.game import HOST, Json, Viewer
from games.rules.table.state import Table


def table_view(table: Table) -> Json:
    opening = [[{"seat": seat, "die": die} for seat, die in each] for each in table.opening]
    return {"opening": opening, "rematch": table.rematch}


def table_entry(table: Table, seat: int) -> Json:
    """The start of an entry in a view's `players`."""
    sitter = table[seat]
    return {"seat": seat, "name": sitter.name, "computer": sitter.level, "away": sitter.away}


def table_actions(table: Table, viewer: Viewer) -> list[Json]:
    """For a game that is not over. `leave` and `remove` do not carry it on, so are not offered."""
    if viewer.seat is not None:
        return [{"type": "return"}] if table[viewer.seat].away else []
    if viewer != HOST or table.started:
        return []
    offered: list[Json] = [{"type": "start"}] if len(table) >= table.fewest else []
    if table.rules.fill and table.empty_seats:
        offered.append({"type": "start", "fill": True})
    return offered
