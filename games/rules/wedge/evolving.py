"""What an event does to the game."""

from dataclasses import replace
from datetime import datetime
from typing import Any, TypeVar

from games.rules.clock import Paused, Resumed, Running, Stopped
from games.rules.table.events import Left, Rematched, Removed, Returned, Started
from games.rules.table.evolving import evolve_table
from games.rules.wedge import events as e
from games.rules.wedge.board import COLOURS, SPACES, Kind
from games.rules.wedge.box import Draw, Stack
from games.rules.wedge.state import Asked, Call, Cause, Phase, Piece, Tap, Walk, WedgeGame
from games.rules.wedge.terms import current, destinations, wins_wedge

Thing = TypeVar("Thing")


def evolve(game: WedgeGame, event: e.Event) -> WedgeGame:
    position = game.position
    match event:
        case e.Inherited(legacy):
            return replace(game, legacy=legacy)
        case e.Agreed(rules):
            return replace(game, rules=rules)
        case e.Picked(seat, pick):
            return replace(game, picks=game.picks | {seat: pick})
        case e.Shuffled(source, cards):
            return _at(game, stacks=position.stacks | {source: Stack(cards)})
        case Paused(seconds_left):
            return _at(game, clock=Stopped(seconds_left))
        case Resumed(until):
            return _at(game, clock=Running(until))
        case e.UndoAsked() | e.Consented() | e.Undone():
            return _undoing(game, event)
        case e.Called(seat, skip, until):
            return replace(game, call=Call(seat, skip, Running(until)))
        case e.WentAway(seat, skip):
            return _absence(game, Left(seat), skip)
        case Returned():
            return _absence(game, event, skip=False)
        case Removed():
            return _close_up(game, event)
        case Started():
            table = evolve_table(game.table, event)
            die = dict(event.opening[-1])[event.starter]
            return _at(replace(game, table=table), pieces=(Piece(),) * len(table), die=die)
        case Rematched():
            return replace(
                game, table=evolve_table(game.table, event), tap=None, before_verdict=None
            )
        case _ if isinstance(event, e.TurnEvent):
            return _turn(game, event)
        case _ if isinstance(event, e.QuestionEvent):
            return _question(game, event)
        case _:
            return replace(game, table=evolve_table(game.table, event))


def _turn(game: WedgeGame, event: e.TurnEvent) -> WedgeGame:
    position = game.position
    match event:
        case e.TurnBegan(seat):
            return _begin_turn(game, seat)
        case e.Rolled(die):
            game = replace(game, rolls=game.rolls + 1, tap=None, before_verdict=None)
            return _at(game, phase=Phase.MOVE, die=die, asked=None, lacking=None)
        case e.Moved(to):
            return _move(_tapped(game, position.turn), to)
        case e.Chosen():
            return _tapped(game, position.turn)
        case e.VoteOpened(until):
            return _at(game, clock=Running(until))
        case e.Voted(seat, category):
            return _at(_tapped(game, seat), votes=position.votes | {seat: category})
        case e.Lacked(category):
            return _at(game, phase=Phase.ROLL, clock=None, votes={}, lacking=category)
        case e.Ended():
            return _at(replace(game, call=None), phase=Phase.OVER, clock=None)


def _begin_turn(game: WedgeGame, seat: int) -> WedgeGame:
    position = game.position
    if position.phase not in (Phase.LOBBY, Phase.ROLL):  # A skipped player's turn is cut short.
        game = _at(replace(game, tap=None), asked=None, clock=None, votes={})
    piece = position.pieces[seat]
    pieces = _with(position.pieces, seat, replace(piece, turns=piece.turns + 1))
    return _at(game, phase=Phase.ROLL, turn=seat, pieces=pieces)


def _move(game: WedgeGame, to: int) -> WedgeGame:
    position = game.position
    path = (position.piece.space, *destinations(position)[to])
    return _at(
        replace(game, walks=game.walks + 1),
        phase=Phase.CHOOSE if SPACES[to].kind is Kind.HUB else Phase.ROLL,
        pieces=_with(position.pieces, position.turn, replace(position.piece, space=to)),
        walk=Walk(game.walks + 1, position.turn, path),
    )


def _question(game: WedgeGame, event: e.QuestionEvent) -> WedgeGame:
    position = game.position
    match event:
        case e.Drawn(question, card, again, until):
            return _ask(game, Draw(question, card, again), until)
        case e.Answered(text, reason, guess):
            asked = replace(current(position), given=text, reason=reason, guess=guess)
            return _at(replace(game, tap=None), asked=asked)
        case e.Disputed(cause, until):
            return _dispute(game, cause, until)
        case e.Ruled(seat, correct):
            return _at(_tapped(game, seat), rulings=position.rulings | {seat: correct})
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
    return _at(
        game, phase=Phase.QUESTION, asked=asked, stacks=stacks, clock=Running(until), votes={}
    )


def _dispute(game: WedgeGame, cause: Cause, until: datetime | None) -> WedgeGame:
    if cause is Cause.APPEAL and (before := game.before_verdict):
        # A tie leaves the verdict as it was.
        position = replace(before, asked=replace(current(before), guess=False))
        game = replace(game, position=position, before_verdict=None, tap=None)
    asked = replace(current(game.position), cause=cause)
    clock = Running(until) if until else None
    return _at(game, phase=Phase.RULING, asked=asked, clock=clock, rulings={})


def _judge(game: WedgeGame, asked: Asked) -> WedgeGame:
    position = game.position
    said_something = game.rules.spoken or bool(asked.given)
    is_last_word = asked.correct or asked.by_computer or asked.cause in (Cause.DOUBT, Cause.APPEAL)
    game = replace(
        game,
        before_verdict=position if said_something and not is_last_word else None,
        tap=game.tap if asked.ruled else None,
    )
    return _at(
        game,
        phase=Phase.ROLL,
        asked=asked,
        answered=position.answered.insert(asked.id, asked),
        pieces=_with(position.pieces, asked.seat, _credited(position.piece, asked)),
        winners=position.winners + ((asked.seat,) if asked.final and asked.correct else ()),
        clock=None,
        rulings={},
    )


def _credited(piece: Piece, asked: Asked) -> Piece:
    colour = asked.question.category
    won = {colour} if asked.correct and asked.for_wedge else set()
    place = COLOURS.index(colour)
    return replace(
        piece,
        wedges=tuple(c for c in COLOURS if c in piece.wedges or c in won),
        asked=_with(piece.asked, place, piece.asked[place] + 1),
        right=_with(piece.right, place, piece.right[place] + bool(asked.correct)),
    )


def _tapped(game: WedgeGame, seat: int) -> WedgeGame:
    """Only a person's tap can be taken back. To take back a vote is to vote afresh."""
    if seat not in game.present:
        return game
    return replace(game, tap=Tap(seat, replace(game.position, votes={}, rulings={})))


def _undoing(game: WedgeGame, event: e.UndoAsked | e.Consented | e.Undone) -> WedgeGame:
    tap = game.tap
    assert tap is not None
    match event:
        case e.UndoAsked(seat):
            return replace(game, tap=replace(tap, asker=seat))
        case e.Consented(seat, agreed):
            consents = tap.consents | {seat}
            return replace(game, tap=replace(tap, consents=consents) if agreed else None)
        case e.Undone(until):
            position = replace(tap.before, clock=tap.before.clock and Running(until))
            return replace(game, position=position, tap=None, before_verdict=None)


def _absence(game: WedgeGame, event: Left | Returned, skip: bool) -> WedgeGame:
    seat = event.seat
    return replace(
        game,
        table=evolve_table(game.table, event),
        skipped=game.skipped | {seat} if skip else game.skipped - {seat},
        call=None if game.call and game.call.seat == seat else game.call,
    )


def _close_up(game: WedgeGame, event: Removed) -> WedgeGame:
    """Those who move up a seat take along what they have settled."""
    moved = {seat: seat - (seat > event.seat) for seat in game.seats if seat != event.seat}
    return replace(
        game,
        table=evolve_table(game.table, event),
        picks={moved[seat]: pick for seat, pick in game.picks.items() if seat in moved},
        skipped=frozenset(moved[seat] for seat in game.skipped if seat in moved),
    )


def _at(game: WedgeGame, **changes: Any) -> WedgeGame:
    return replace(game, position=replace(game.position, **changes))


def _with(things: tuple[Thing, ...], index: int, thing: Thing) -> tuple[Thing, ...]:
    return (*things[:index], thing, *things[index + 1 :])
