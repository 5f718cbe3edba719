"""What a command leads to."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import reduce

from games.rules.clock import GRACE, Outage, TimeUp
from games.rules.game import HOST, SERVER, Refusal, Role, Viewer, World
from games.rules.ludo import trivia
from games.rules.ludo.commands import (
    Answer,
    Command,
    MovePiece,
    Open,
    Pass,
    Roll,
    TurnCommand,
    Unload,
)
from games.rules.ludo.computer import command_for
from games.rules.ludo.events import (
    Abandoned,
    Defended,
    Drawn,
    Event,
    Moved,
    Rolled,
    Timed,
    Unloaded,
)
from games.rules.ludo.race import Move, Race
from games.rules.ludo.state import FEWEST, Ludo, Phase, evolve
from games.rules.seats import Joined
from games.rules.table import (
    STAND_IN,
    Left,
    Missed,
    Removed,
    Returned,
    Start,
    Started,
    TableCommand,
)

# A table that is not started closes this long after the last person came or went.
LOBBY_TIME = timedelta(minutes=30)
# Strangers cannot call a host who has wandered off, so two of them wait no longer than this.
STRANGERS_TIME = timedelta(minutes=2)
# Long enough to reload a page on a slow line.
RELOAD_TIME = timedelta(seconds=10)

Decision = Sequence[Event] | Refusal
LudoWorld = World[trivia.Box]


def decide(ludo: Ludo, sender: Viewer, command: Command, world: LudoWorld) -> Decision:
    sender = ludo.table.seated(sender)
    match command:
        case Unload():
            return unload(ludo, sender, world)
        case Roll() | MovePiece() | Pass():
            return _noticing(ludo, sender, take_turn(ludo, sender, command, world))
        case Answer():
            return _noticing(ludo, sender, answer(ludo, sender, command, world))
        case Open() | TimeUp() | Outage():
            return keep_time(ludo, command, world) if sender == SERVER else Refusal.WRONG_ROLE
        case _:
            return at_table(ludo, sender, command, world)


def _noticing(ludo: Ludo, sender: Viewer, decision: Decision) -> Decision:
    if isinstance(decision, Refusal):
        return decision
    if sender.role is Role.PLAYER and sender.seat is not None and ludo.is_leaving(sender.seat):
        return [*decision, Returned(sender.seat)]
    return [*decision, *ludo.table.noticed(sender)]


def unload(ludo: Ludo, sender: Viewer, world: LudoWorld) -> Decision:
    if sender.seat is None:
        return Refusal.WRONG_ROLE
    if ludo.phase is Phase.OVER:
        return Refusal.GAME_OVER
    if ludo.is_leaving(sender.seat) or ludo.table[sender.seat].away:
        return Refusal.ALREADY_DONE
    return [Unloaded(sender.seat, world.now + RELOAD_TIME)]


def at_table(ludo: Ludo, sender: Viewer, command: TableCommand, world: LudoWorld) -> Decision:
    events = ludo.table.decide(sender, command, world.dice, over=ludo.phase is Phase.OVER)
    match events:
        case [*_, Started(starter=starter)]:
            by_computer = starter >= len(ludo.table.after(events[0]).people)
            return [*events, Timed(_due(ludo, world, by_computer=by_computer))]
        case [Joined() | Left() | Returned() | Removed() as change] if ludo.race is None:
            after = evolve(ludo, change)
            stays_open = _present(after) or sender == HOST
            return [change, _waiting(after, world) if stays_open else Abandoned()]
        case _:
            return events


def _present(ludo: Ludo) -> int:
    return sum(not person.away for person in ludo.table.people)


def _starts_itself(ludo: Ludo) -> bool:
    return ludo.rules.listed and _present(ludo) >= FEWEST


def _waiting(ludo: Ludo, world: LudoWorld) -> Timed:
    return Timed(world.now + (STRANGERS_TIME if _starts_itself(ludo) else LOBBY_TIME))


def take_turn(ludo: Ludo, sender: Viewer, command: TurnCommand, world: LudoWorld) -> Decision:
    if sender.seat is None:
        return Refusal.WRONG_ROLE
    if ludo.phase is Phase.OVER:
        return Refusal.GAME_OVER
    if ludo.race is None:
        return Refusal.WRONG_PHASE
    if sender.seat != ludo.race.turn:
        return Refusal.NOT_YOUR_TURN
    if command.step not in (None, ludo.step):
        return Refusal.ALREADY_DONE
    return play(ludo, ludo.race, command, world)


def play(ludo: Ludo, race: Race, command: TurnCommand, world: LudoWorld) -> Decision:
    match command, ludo.phase:
        case Roll(), Phase.ROLL:
            die = world.dice.randint(1, 6)
            return [Rolled(die, _due_in(ludo, race.rolled(die), world))]
        case MovePiece(piece), Phase.MOVE if move := race.move_of(piece):
            return [defence(ludo, race, move, world) or _moved(ludo, race, move, world)]
        case Pass(), Phase.MOVE if race.may_pass:
            return [_moved(ludo, race, None, world)]
        case MovePiece() | Pass(), Phase.MOVE:
            return Refusal.ILLEGAL_MOVE
        case _:
            return Refusal.WRONG_PHASE


def _moved(ludo: Ludo, race: Race, move: Move | None, world: LudoWorld) -> Moved:
    return Moved(move.piece if move else None, _due_in(ludo, race.moved(move), world))


def defence(ludo: Ludo, race: Race, move: Move, world: LudoWorld) -> Event | None:
    """None where the move simply goes through, as it also does once the deck is gone."""
    if not (ludo.rules.trivia and move.victim):
        return None
    if level := ludo.table[move.victim.seat].played_by:
        return _defended(ludo, move, world.dice.random() < trivia.KNOWS[level], None, world)
    question, afresh = trivia.draw(world.box, ludo.asked)
    return Drawn(move.piece, question, afresh, _due(ludo, world)) if question else None


def answer(ludo: Ludo, sender: Viewer, command: Answer, world: LudoWorld) -> Decision:
    if sender.seat is None:
        return Refusal.WRONG_ROLE
    if not 1 <= command.question <= len(ludo.asked):
        return Refusal.NOT_ASKED
    asked = ludo.asked[command.question - 1]
    if sender.seat != asked.seat:
        return Refusal.NOT_YOUR_TURN
    if asked is not ludo.open_question or _is_up(ludo, world):
        return Refusal.TOO_LATE
    right = trivia.is_right(command.text, asked.question, ludo.rules)
    return [_defended(ludo, asked.move, right, command.text, world)]


def _defended(ludo: Ludo, move: Move, saved: bool, text: str | None, world: LudoWorld) -> Defended:
    assert ludo.race, "A capture needs a race."
    after = ludo.race.moved(None if saved else move)
    return Defended(move.piece, saved, text, _due_in(ludo, after, world))


def keep_time(ludo: Ludo, command: Open | TimeUp | Outage, world: LudoWorld) -> Decision:
    match command, ludo.race:
        case _ if ludo.phase is Phase.OVER:
            return Refusal.GAME_OVER
        case Open() | Outage(), None:
            return [_waiting(ludo, world)]
        case Outage(), _:  # nobody is there to end a pause, so the time begins again
            return [Timed(_due(ludo, world, by_computer=ludo.computer_on_turn is not None))]
        case TimeUp(), race if gone := _gone(ludo, world):
            return gone if race else [*gone, _waiting(reduce(evolve, gone, ludo), world)]
        case TimeUp(), race if _is_up(ludo, world):
            return time_out(ludo, race, world) if race else stop_waiting(ludo, world)
        case _:
            return Refusal.WRONG_PHASE


def _gone(ludo: Ludo, world: LudoWorld) -> list[Event]:
    due = [ticket for ticket, until in ludo.leaving.items() if until <= world.now]
    return [Left(seat) for seat, person in enumerate(ludo.table.people) if person.ticket in due]


def stop_waiting(ludo: Ludo, world: LudoWorld) -> Decision:
    start = Start(fill=ludo.rules.fill is not None)
    return at_table(ludo, HOST, start, world) if _starts_itself(ludo) else [Abandoned()]


def time_out(ludo: Ludo, race: Race, world: LudoWorld) -> Decision:
    if asked := ludo.open_question:
        return [_defended(ludo, asked.move, False, None, world)]
    level = ludo.computer_on_turn
    played = play(ludo, race, command_for(race, level or STAND_IN, world.dice), world)
    return played if level or isinstance(played, Refusal) else [Missed(race.turn), *played]


def _is_up(ludo: Ludo, world: LudoWorld) -> bool:
    return ludo.deadline is not None and world.now >= ludo.deadline + GRACE


def _due_in(ludo: Ludo, race: Race, world: LudoWorld) -> datetime:
    return _due(ludo, world, by_computer=ludo.table[race.turn].level is not None)


def _due(ludo: Ludo, world: LudoWorld, *, by_computer: bool = False) -> datetime:
    """A computer has a deadline too: it wakes a table that nobody has open after a restart."""
    return world.now + timedelta(seconds=ludo.rules.seconds + by_computer * ludo.rules.bot_seconds)
