"""What each viewer may know. The host may be playing too, so nobody sees an answer early."""

from decks.terms import Difficulty
from games.rules.clock import Clock, Running, Stopped
from games.rules.game import Json, Role
from games.rules.wedge import terms
from games.rules.wedge.board import COLOURS, HUB, SPACES
from games.rules.wedge.computer import CHANCES
from games.rules.wedge.state import Asked, Phase, Piece, WedgeGame


def view(game: WedgeGame, role: Role) -> Json:
    position, walk, call = game.position, game.position.walk, game.call
    return game.table.view() | {
        "phase": position.phase,
        "paused": isinstance(position.clock, Stopped),
        "rules": dict(vars(game.rules)),
        "players": [player(game, seat) for seat in game.seats],
        "turn": position.turn if game.table.started else None,
        "die": position.die,
        "rolls": game.rolls,
        "walk": walk and {"number": walk.number, "seat": walk.seat, "path": list(walk.path)},
        "reachable": _reachable(game) if position.phase is Phase.MOVE else [],
        "question": position.asked and _question(game, position.asked),
        "vote": _vote(game) if terms.is_vote(position) else None,
        "ruling": _ruling(game) if position.phase is Phase.RULING else None,
        "undo": _undo(game),
        "call": call and {"seat": call.seat, "skip": call.skip} | _clock(call.clock),
        "lacking": position.lacking,
    }


def player(game: WedgeGame, seat: int) -> Json:
    started, pick = game.table.started, game.pick(seat)
    piece = game.position.pieces[seat] if started else Piece()
    record = zip(COLOURS, piece.right, piece.asked, strict=True)
    return game.table.entry(seat) | {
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
    shown = _clock(position.clock if position.phase is Phase.QUESTION else None) | {
        "id": asked.id,
        "seat": asked.seat,
        "text": question.key.question,
        "category": question.category,
        "difficulty": question.difficulty,
        "language": question.key.language,
        "choices": question.choices,
        "media": question.media or None,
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
    question = asked.question
    return {
        "answer": question.key.answer,
        "accept": question.key.accept,
        "note": question.note,
        "credit": question.credit,
        "given": asked.given,
        "reason": asked.reason or None,
        "cause": asked.cause,
        "correct": asked.correct,
    }


def _clock(clock: Clock | None) -> Json:
    return {
        "deadline": clock.deadline.isoformat() if isinstance(clock, Running) else None,
        "seconds_left": clock.seconds_left if isinstance(clock, Stopped) else None,
    }


def _vote(game: WedgeGame) -> Json:
    cast = list(game.position.votes.values())
    return _clock(game.position.clock) | {"votes": cast, "waiting": terms.voters(game)}


def _ruling(game: WedgeGame) -> Json:
    return _clock(game.position.clock) | {"waiting": terms.jurors(game)}


def _undo(game: WedgeGame) -> Json | None:
    if game.tap is None or game.tap.asker is None:
        return None
    return {"seat": game.tap.asker, "of": game.tap.before.phase, "waiting": terms.consenters(game)}


def results(game: WedgeGame) -> Json:
    """`score` counts right answers. An answer that awaits its ruling has no mark yet."""
    position = game.position
    log = sorted(position.answered.values(), key=lambda asked: asked.id)
    log += [terms.current(position)] if position.phase is Phase.RULING else []
    players = []
    for seat in game.seats:
        own = [asked for asked in log if asked.seat == seat]
        answers = [{"question": a.id, "text": a.given or "", "correct": a.correct} for a in own]
        score = sum(bool(asked.correct) for asked in own)
        players.append(player(game, seat) | {"score": score, "answers": answers})
    return {"players": players}
