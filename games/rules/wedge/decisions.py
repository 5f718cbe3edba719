"""What a command leads to: its own events, and all that follows until someone has to act."""

from functools import reduce

from games.rules.clock import Outage, TimeUp
from games.rules.game import HOST, SERVER, Refusal, Role, Viewer, World
from games.rules.table import Returned, Started, TableCommand
from games.rules.wedge import commands as c
from games.rules.wedge import events as e
from games.rules.wedge import lobby, manners, terms, turns
from games.rules.wedge.boxes import Shelf
from games.rules.wedge.evolving import evolve
from games.rules.wedge.state import Phase, WedgeGame

Command = (
    TableCommand
    | c.Setting
    | c.Step
    | (c.Undo | c.Consent | c.Pause | c.Resume | c.Leave)
    | (TimeUp | Outage | c.Inherit)
)


def decide(game: WedgeGame, sender: Viewer, command: Command, world: World[Shelf]) -> e.Decision:
    sender = game.table.seated(sender)
    back = _shows_up(game, sender, command)
    news = _own_events(reduce(evolve, back, game), sender, command, world)
    if isinstance(news, Refusal):
        return news
    events, news = list[e.Event](), back + news
    while news:
        events += news
        game = reduce(evolve, news, game)
        news = _what_follows(game, news[-1], world)
    return events


def _shows_up(game: WedgeGame, sender: Viewer, command: Command) -> list[e.Event]:
    """Whoever plays is here, whatever was said of them."""
    if sender.role is not Role.PLAYER or sender.seat is None or not isinstance(command, c.Step):
        return []
    is_called = game.call is not None and game.call.seat == sender.seat
    return [Returned(sender.seat)] if is_called else [*game.table.noticed(sender)]


def _own_events(
    game: WedgeGame, sender: Viewer, command: Command, world: World[Shelf]
) -> e.Decision:
    if isinstance(command, TableCommand):
        return _at_the_table(game, sender, command, world)
    if isinstance(command, TimeUp | Outage):
        return manners.keep_time(game, command, world) if sender == SERVER else Refusal.WRONG_ROLE
    if isinstance(command, c.Inherit):
        return [e.Inherited(command.legacy)] if sender == SERVER else Refusal.WRONG_ROLE
    if isinstance(command, c.Setting):
        return lobby.settle(game, sender, command, world.box)
    if isinstance(command, c.Step):
        if sender.seat is None:
            return Refusal.WRONG_ROLE
        is_replaced = sender.role is Role.COMPUTER and sender.seat in game.present
        return Refusal.NOT_YOUR_TURN if is_replaced else turns.step(game, sender, command, world)
    if isinstance(command, c.Undo | c.Consent):
        seat = sender.seat
        return Refusal.WRONG_ROLE if seat is None else manners.undo(game, seat, command)
    if sender != HOST and sender.role is not Role.PLAYER:
        return Refusal.WRONG_ROLE
    if isinstance(command, c.Leave):
        return manners.leave(game, sender, command, world)
    return manners.pause(game, sender, command, world)


def _at_the_table(
    game: WedgeGame, sender: Viewer, command: TableCommand, world: World[Shelf]
) -> e.Decision:
    over = game.position.phase is Phase.OVER
    events = game.table.decide(sender, command, world.dice, over=over)
    if isinstance(events, Refusal):
        return events
    first = lobby.set_out(game, events[-1], world) if isinstance(events[-1], Started) else []
    return first if isinstance(first, Refusal) else [*events, *first]


def _what_follows(game: WedgeGame, last: e.Event, world: World[Shelf]) -> list[e.Event]:
    position = game.position
    if isinstance(last, e.Judged) and (not last.correct or position.turn in position.winners):
        return [turns.end_turn(game)]
    if game.tap and game.tap.asker is not None and not terms.consenters(game):
        return [e.Undone(turns.time_limit(game, world))]
    if position.phase in (Phase.LOBBY, Phase.OVER):
        return []
    if position.phase is Phase.RULING:
        correct = turns.verdict(game, undecided=len(terms.jurors(game)))
        return [] if correct is None else [e.Judged(correct)]
    if position.turn in game.skipped and game.present:
        return [turns.end_turn(game)]
    if terms.is_vote(position) and not terms.voters(game):
        return turns.ask_the_final(game, world)
    return []
