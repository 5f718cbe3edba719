"""How the host moves a quiz along."""

from datetime import datetime, timedelta

from games.rules.clock import Paused, Resumed, Running, Stopped
from games.rules.game import Refusal, World
from games.rules.quiz import commands as c
from games.rules.quiz import events as e
from games.rules.quiz import order
from games.rules.quiz.box import Box, draw
from games.rules.quiz.events import Decision, Event
from games.rules.quiz.marking import marks
from games.rules.quiz.state import Phase, Quiz


def open_leads(quiz: Quiz) -> list[type[c.Lead]]:
    """What the host may do now, the usual thing first."""
    if quiz.phase in (Phase.LOBBY, Phase.OVER):
        return [c.Start] if quiz.phase is Phase.LOBBY else []
    is_open, in_review = quiz.phase is Phase.QUESTION, quiz.phase is Phase.REVIEW
    allowed = {
        c.Close: is_open,
        c.Next: not is_open,
        c.Pause: isinstance(quiz.clock, Running),
        c.Resume: isinstance(quiz.clock, Stopped),
        c.MoreTime: is_open,
        c.TieBreak: order.may_break_a_tie(quiz),
        c.Reopen: in_review,
        c.Skip: is_open or (in_review and not quiz.current.skipped),
        c.Back: bool(order.behind(quiz)),
    }
    return [lead for lead, is_allowed in allowed.items() if is_allowed]


def lead(quiz: Quiz, command: c.Lead, world: World[Box]) -> Decision:
    if type(command) not in open_leads(quiz) or command.step not in ("", quiz.step):
        return Refusal.WRONG_PHASE
    now = world.now
    match command, quiz.clock:
        case c.Start(), _:
            return _start(quiz, world)
        case c.Pause(), Running() as running:
            return [running.pause(now)]
        case c.Resume(), Stopped() as stopped:
            return [stopped.resume(now)]
        case c.MoreTime(seconds=seconds), _:
            return [e.Extended(seconds), _later(quiz, seconds, now)]
        case c.Close(), _:
            return [close(quiz)]
        case c.Reopen(), _:
            return [e.Reopened(_deadline(quiz.rules.seconds_in(quiz.current.round), now))]
        case c.Skip(), _:
            return _skip(quiz, now)
        case c.TieBreak(), _:
            return _ask(quiz, now)
        case c.Back(), clock:
            stopping = [clock.pause(now)] if isinstance(clock, Running) else []
            return [*stopping, *_go(quiz, order.behind(quiz), now)]
        case _:
            return _go(quiz, order.ahead(quiz), now) or [e.Ended()]


def close(quiz: Quiz) -> e.Closed:
    """The host sees the marks first, and can overrule the judge before the room hears them."""
    return e.Closed(marks(quiz.current, quiz.rules))


def _start(quiz: Quiz, world: World[Box]) -> Decision:
    if quiz.questions:
        return _ask(quiz, world.now)
    if quiz.rules.rounds:  # which come with their questions, unless storing those failed
        return Refusal.NO_QUESTIONS
    drawn = draw(quiz.rules.questions, world)
    opened = e.Opened(_deadline(quiz.rules.seconds_in(quiz.rounds[0]), world.now))
    return [drawn, opened] if drawn.questions else Refusal.NO_QUESTIONS


def _later(quiz: Quiz, seconds: int, now: datetime) -> Paused | Resumed:
    """Where the time is left to the host, this starts a last countdown."""
    if isinstance(quiz.clock, Stopped):
        return Paused(quiz.clock.seconds_left + seconds)
    since = max(now, quiz.clock.deadline) if quiz.clock else now
    return Resumed(since + timedelta(seconds=seconds))


def _skip(quiz: Quiz, now: datetime) -> list[Event]:
    """It never ends the quiz: an end cannot be undone."""
    closing = [] if quiz.current.closed else [close(quiz)]
    step = order.ahead(quiz, passing=order.Step(Phase.REVEAL, quiz.at))
    return [*closing, e.Skipped(), *_go(quiz, step, now)]


def _go(quiz: Quiz, step: order.Step | None, now: datetime) -> list[Event]:
    if step is None:
        return []
    if (asked := quiz.find(step.question)) is None:
        return _ask(quiz, now)
    if step.phase is Phase.REVEAL and not asked.revealed:
        return [e.Revealed(asked.id)]
    if step.phase is not Phase.QUESTION:
        return [e.Shown(*step)]
    if asked.closed:
        return [e.Shown(Phase.REVIEW, asked.id)]
    left = asked.seconds_left
    return [e.Shown(*step), *([] if left is None else [Stopped(left).resume(now)])]


def _ask(quiz: Quiz, now: datetime) -> list[Event]:
    return [e.Opened(_deadline(quiz.unasked().seconds, now))]


def _deadline(seconds: int, now: datetime) -> datetime | None:
    return now + timedelta(seconds=seconds) if seconds else None
