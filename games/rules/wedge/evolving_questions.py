"""What a question's events do to the game: it is asked, answered, ruled on and judged."""

from dataclasses import replace
from datetime import datetime

from decks.terms import Category
from games.rules.clock import Running
from games.rules.wedge import events as e
from games.rules.wedge.board import COLOURS
from games.rules.wedge.box import Draw
from games.rules.wedge.state import Asked, Cause, Phase, Piece, WedgeGame
from games.rules.wedge.terms import current, wins_wedge


def evolve_question(game: WedgeGame, event: e.QuestionEvent) -> WedgeGame:
    position = game.position
    match event:
        case e.Drawn(question, card, again, until):
            return _ask(game, Draw(question, card, again), until)
        case e.Answered(text, reason, guess):
            asked = replace(current(position), given=text, reason=reason, guess=guess)
            return replace(game, tap=None).at(asked=asked)
        case e.Disputed(cause, until):
            return _dispute(game, cause, until)
        case e.Ruled(seat, correct):
            return game.tapped_by(seat).at(rulings=position.rulings | {seat: correct})
        case e.Judged(correct, by_computer):
            asked = replace(current(position), correct=correct, ruled=bool(position.rulings))
            return _judge(game, replace(asked, by_computer=by_computer))


def _ask(game: WedgeGame, draw: Draw, until: datetime) -> WedgeGame:
    position, question = game.position, draw.question
    source, piece = game.pick(position.turn).source, position.piece
    stacks = {
        key: stack.after(draw) if key == source else stack.hearing(question)
        for key, stack in position.stacks.items()
    }
    asked = Asked(
        game.questions + 1,
        position.turn,
        question,
        final=position.is_final,
        for_wedge=wins_wedge(piece, piece.space, question.category, short=game.rules.short),
        again=draw.again,
        votes=tuple(position.votes.values()),
    )
    game = replace(game, questions=asked.id)
    return game.at(phase=Phase.QUESTION, asked=asked, stacks=stacks, clock=Running(until), votes={})


def _dispute(game: WedgeGame, cause: Cause, until: datetime | None) -> WedgeGame:
    if cause is Cause.APPEAL and (before := game.before_verdict):
        # A tie leaves the verdict as it was.
        position = replace(before, asked=replace(current(before), guess=False))
        game = replace(game, position=position, before_verdict=None, tap=None)
    asked = replace(current(game.position), cause=cause)
    clock = Running(until) if until else None
    return game.at(phase=Phase.RULING, asked=asked, clock=clock, rulings={})


def _judge(game: WedgeGame, asked: Asked) -> WedgeGame:
    position = game.position
    said_something = game.rules.spoken or bool(asked.given)
    is_last_word = asked.correct or asked.by_computer or asked.cause in (Cause.DOUBT, Cause.APPEAL)
    game = replace(
        game,
        before_verdict=position if said_something and not is_last_word else None,
        tap=game.tap if asked.ruled else None,
    )
    return game.at(
        phase=Phase.ROLL,
        asked=asked,
        answered=position.answered.insert(asked.id, asked),
        pieces=position.pieces_with(asked.seat, _credited(position.piece, asked)),
        winners=position.winners + ((asked.seat,) if asked.final and asked.correct else ()),
        clock=None,
        rulings={},
    )


def _credited(piece: Piece, asked: Asked) -> Piece:
    colour = asked.question.category
    won = {colour} if asked.correct and asked.for_wedge else set()
    return replace(
        piece,
        wedges=tuple(c for c in COLOURS if c in piece.wedges or c in won),
        asked=_one_more(piece.asked, colour),
        right=_one_more(piece.right, colour) if asked.correct else piece.right,
    )


def _one_more(counts: tuple[int, ...], colour: Category) -> tuple[int, ...]:
    return tuple(count + (each == colour) for each, count in zip(COLOURS, counts, strict=True))
