"""What a command leads to: its own events, and all that follows until someone has to act."""

from functools import reduce

from games.rules.game import SERVER, Refusal, Viewer, World
from games.rules.table.commands import TableCommand
from games.rules.table.decisions import shows_up
from games.rules.wedge import commands as c
from games.rules.wedge import events as e
from games.rules.wedge import interruptions, lobby, terms, timing, turns
from games.rules.wedge.box import Box
from games.rules.wedge.evolving import evolve
from games.rules.wedge.state import Phase, WedgeGame


def decide(game: WedgeGame, sender: Viewer, command: c.Command, world: World[Box]) -> e.Decision:
    sender = game.table.seated(sender)
    back = _back(game, sender, command)
    news = _own_events(reduce(evolve, back, game), sender, command, world)
    if isinstance(news, Refusal):
        return news
    events, news = list[e.Event](), back + news
    while news:
        events += news
        game = reduce(evolve, news, game)
        news = _what_follows(game, news[-1], world)
    return events


def _back(game: WedgeGame, sender: Viewer, command: c.Command) -> list[e.Event]:
    if not isinstance(command, c.TurnCommand):
        return []
    is_called = game.call is not None and game.call.seat == sender.seat
    return [*shows_up(game.table, sender, is_doubted=is_called)]


def _own_events(
    game: WedgeGame, sender: Viewer, command: c.Command, world: World[Box]
) -> e.Decision:
    if isinstance(command, TableCommand):
        return lobby.at_table(game, sender, command, world)
    if isinstance(command, c.Setting):
        return lobby.settle(game, sender, command, world.box)
    if isinstance(command, c.TurnCommand):
        return turns.take_turn(game, sender, command, world)
    if isinstance(command, c.Interruption):
        return interruptions.interrupt(game, sender, command, world)
    if sender != SERVER:
        return Refusal.WRONG_ROLE
    if isinstance(command, c.Inherit):
        return [e.Inherited(command.legacy)]
    return timing.keep_time(game, command, world)


def _what_follows(game: WedgeGame, last: e.Event, world: World[Box]) -> list[e.Event]:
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
