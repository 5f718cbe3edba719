"""What an event does to the game."""

from dataclasses import replace

from games.rules.clock import Paused, Resumed, Running, Stopped
from games.rules.table.events import Left, Rematched, Removed, Returned, Started, TableEvent
from games.rules.table.evolving import evolve_table
from games.rules.wedge import events as e
from games.rules.wedge.board import SPACES, Kind
from games.rules.wedge.box import Stack
from games.rules.wedge.evolving_questions import evolve_question
from games.rules.wedge.state import Call, Phase, Piece, Walk, WedgeGame
from games.rules.wedge.terms import destinations


def evolve(game: WedgeGame, event: e.Event) -> WedgeGame:
    if isinstance(event, e.TurnEvent):
        return _turn(game, event)
    if isinstance(event, e.QuestionEvent):
        return evolve_question(game, event)
    if isinstance(event, e.LobbyEvent):
        return _lobby(game, event)
    if isinstance(event, e.InterruptionEvent):
        return _interruption(game, event)
    return _table(game, event)


def _lobby(game: WedgeGame, event: e.LobbyEvent) -> WedgeGame:
    match event:
        case e.Inherited(legacy):
            return replace(game, legacy=legacy)
        case e.Agreed(rules):
            return replace(game, rules=rules)
        case e.Picked(seat, pick):
            return replace(game, picks=game.picks | {seat: pick})
        case e.Shuffled(source, cards):
            return game.at(stacks=game.position.stacks | {source: Stack(cards)})


def _interruption(game: WedgeGame, event: e.InterruptionEvent) -> WedgeGame:
    match event:
        case Paused(seconds_left):
            return game.at(clock=Stopped(seconds_left))
        case Resumed(until):
            return game.at(clock=Running(until))
        case e.UndoAsked() | e.Consented() | e.Undone():
            return _undoing(game, event)
        case e.Called(seat, skip, until):
            return replace(game, call=Call(seat, skip, Running(until)))
        case e.WentAway(seat, skip):
            return _absence(game, Left(seat), skip)


def _table(game: WedgeGame, event: TableEvent) -> WedgeGame:
    match event:
        case Returned():
            return _absence(game, event, skip=False)
        case Removed():
            return _close_up(game, event)
        case Started():
            table = evolve_table(game.table, event)
            die = dict(event.opening[-1])[event.starter]
            return replace(game, table=table).at(pieces=(Piece(),) * len(table), die=die)
        case Rematched():
            table = evolve_table(game.table, event)
            return replace(game, table=table, tap=None, before_verdict=None)
        case _:
            return replace(game, table=evolve_table(game.table, event))


def _turn(game: WedgeGame, event: e.TurnEvent) -> WedgeGame:
    position = game.position
    match event:
        case e.TurnBegan(seat):
            return _begin_turn(game, seat)
        case e.Rolled(die):
            game = replace(game, rolls=game.rolls + 1, tap=None, before_verdict=None)
            return game.at(phase=Phase.MOVE, die=die, asked=None, lacking=None)
        case e.Moved(to):
            return _move(game.tapped_by(position.turn), to)
        case e.Chosen():
            return game.tapped_by(position.turn)
        case e.VoteOpened(until):
            return game.at(clock=Running(until))
        case e.Voted(seat, category):
            return game.tapped_by(seat).at(votes=position.votes | {seat: category})
        case e.Lacked(category):
            return game.at(phase=Phase.ROLL, clock=None, votes={}, lacking=category)
        case e.Ended():
            return replace(game, call=None).at(phase=Phase.OVER, clock=None)


def _begin_turn(game: WedgeGame, seat: int) -> WedgeGame:
    position = game.position
    if position.phase not in (Phase.LOBBY, Phase.ROLL):  # A skipped player's turn is cut short.
        game = replace(game, tap=None).at(asked=None, clock=None, votes={})
    piece = position.pieces[seat]
    pieces = position.pieces_with(seat, replace(piece, turns=piece.turns + 1))
    return game.at(phase=Phase.ROLL, turn=seat, pieces=pieces)


def _move(game: WedgeGame, to: int) -> WedgeGame:
    position = game.position
    path = (position.piece.space, *destinations(position)[to])
    return replace(game, walks=game.walks + 1).at(
        phase=Phase.CHOOSE if SPACES[to].kind is Kind.HUB else Phase.ROLL,
        pieces=position.pieces_with(position.turn, replace(position.piece, space=to)),
        walk=Walk(game.walks + 1, position.turn, path),
    )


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
