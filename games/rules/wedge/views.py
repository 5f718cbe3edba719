"""What everyone sees. The host may be playing too, so nobody sees an answer early."""

from decks.terms import Difficulty
from games.rules.clock import Stopped
from games.rules.game import Json, Role
from games.rules.showing import back, front, time_left
from games.rules.table.views import table_entry, table_view
from games.rules.wedge import terms
from games.rules.wedge.board import COLOURS, HUB, SPACES
from games.rules.wedge.computer import CHANCES
from games.rules.wedge.state import Asked, Phase, Piece, WedgeGame


def view(game: WedgeGame, role: Role) -> Json:
    position, walk, call = game.position, game.position.walk, game.call
    return table_view(game.table) | {
        "phase": position.phase,
        "paused": isinstance(position.clock, Stopped),
        "rules": dict(vars(game.rules)),
        "players": [entry(game, seat) for seat in game.seats],
        "turn": position.turn if game.table.started else None,
        "die": position.die,
        "rolls": game.rolls,
        "walk": walk and {"number": walk.number, "seat": walk.seat, "path": list(walk.path)},
        "reachable": _reachable(game) if position.phase is Phase.MOVE else [],
        "question": position.asked and _question(game, position.asked),
        "vote": _vote(game) if terms.is_vote(position) else None,
        "ruling": _ruling(game) if position.phase is Phase.RULING else None,
        "undo": _undo(game),
        "call": call and {"seat": call.seat, "skip": call.skip} | time_left(call.clock),
        "lacking": position.lacking,
    }


def entry(game: WedgeGame, seat: int) -> Json:
    started, pick = game.table.started, game.pick(seat)
    piece = game.position.pieces[seat] if started else Piece()
    record = zip(COLOURS, piece.right, piece.asked, strict=True)
    return table_entry(game.table, seat) | {
        "skipped": seat in game.skipped,
        "space": piece.space,
        "wedges": list(piece.wedges),
        "place": terms.place(game.position, seat),
        "record": {colour: {"right": right, "asked": asked} for colour, right, asked in record},
        "difficulty": pick.difficulty,
        "deck": pick.deck and {"slug": pick.deck.slug, "name": pick.deck.name},
    }


def _reachable(game: WedgeGame) -> list[Json]:
    here = game.position.piece.space
    return [
        {
            "to": to,
            "offer": _offer(game, to),
            "category": SPACES[to].category,
            "path": [here, *path],
        }
        for to, path in terms.destinations(game.position).items()
    ]


def _offer(game: WedgeGame, space: int) -> str:
    piece, colour = game.position.piece, SPACES[space].category
    if space == HUB:
        return "final" if piece.is_full else "choice"
    if terms.wins_wedge(piece, space, colour, short=game.rules.short):
        return "wedge"
    return "question" if colour else "roll_again"


def _question(game: WedgeGame, asked: Asked) -> Json:
    question, position = asked.question, game.position
    shown = front(question) | time_left(
        position.clock if position.phase is Phase.QUESTION else None
    )
    shown |= {
        "id": asked.id,
        "seat": asked.seat,
        "difficulty": question.difficulty,
        "final": asked.final,
        "for_wedge": asked.for_wedge,
        "again": asked.again,
        "votes": asked.votes,
    }
    if position.phase is not Phase.QUESTION:
        return shown | _outcome(asked)
    level = game.table[asked.seat].played_by
    return shown | {"chance": level and CHANCES[level][Difficulty(question.difficulty)]}


def _outcome(asked: Asked) -> Json:
    return back(asked.question) | {
        "accept": asked.question.key.accept,
        "given": asked.given,
        "reason": asked.reason or None,
        "cause": asked.cause,
        "correct": asked.correct,
    }


def _vote(game: WedgeGame) -> Json:
    cast = list(game.position.votes.values())
    return time_left(game.position.clock) | {"votes": cast, "waiting": terms.voters(game)}


def _ruling(game: WedgeGame) -> Json:
    return time_left(game.position.clock) | {"waiting": terms.jurors(game)}


def _undo(game: WedgeGame) -> Json | None:
    if game.tap is None or game.tap.asker is None:
        return None
    return {"seat": game.tap.asker, "of": game.tap.before.phase, "waiting": terms.consenters(game)}
