"""What a command leads to."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import zip_longest
from typing import Any

from decks.terms import Category
from games.rules.clock import Outage, Running, Stopped, TimeUp
from games.rules.game import HOST, SERVER, Question, Refusal, Viewer, World
from games.rules.quiz.commands import (
    Answer,
    Close,
    Command,
    HostCommand,
    Next,
    Pause,
    Resume,
    Rule,
    Start,
)
from games.rules.quiz.events import Answered, Closed, Drawn, Ended, Event, Opened, Revealed, Ruled
from games.rules.quiz.marking import marks
from games.rules.quiz.state import Phase, Quiz
from games.rules.seats import Join

Decision = Sequence[Event] | Refusal


def decide(quiz: Quiz, sender: Viewer, command: Command, world: World[Any]) -> Decision:
    match command:
        case Join(name):
            over = quiz.phase is Phase.OVER
            return Refusal.GAME_OVER if over else quiz.seats.offer(name, quiz.rules.seats)
        case Answer():
            seat = sender.seat
            return Refusal.WRONG_ROLE if seat is None else answer(quiz, seat, command, world)
        case TimeUp() | Outage():
            return keep_time(quiz, command, world) if sender == SERVER else Refusal.WRONG_ROLE
        case _:
            return lead(quiz, command, world) if sender == HOST else Refusal.WRONG_ROLE


def answer(quiz: Quiz, seat: int, command: Answer, world: World[Any]) -> Decision:
    """A later answer replaces the earlier one, until the close."""
    if not 1 <= command.question <= len(quiz.asked):
        return Refusal.NOT_ASKED
    if command.question != quiz.current.id or quiz.phase is not Phase.QUESTION:
        return Refusal.TOO_LATE
    if isinstance(quiz.clock, Running) and quiz.clock.is_up(world.now):
        return Refusal.TOO_LATE
    return [Answered(seat, command.text)]


def keep_time(quiz: Quiz, command: TimeUp | Outage, world: World[Any]) -> Decision:
    match command, quiz.clock:
        case TimeUp(), Running() as clock if clock.is_up(world.now):
            return close(quiz)
        case Outage(since), Running() as clock:
            return [clock.pause(since)]
        case _:
            return Refusal.WRONG_PHASE


def lead(quiz: Quiz, command: HostCommand, world: World[Any]) -> Decision:
    match command, quiz.phase:
        case Start(), Phase.LOBBY:
            questions = draw(quiz.rules.questions, world)
            return [Drawn(questions), ask(quiz, world)] if questions else Refusal.NO_QUESTIONS
        case Pause(), _ if isinstance(quiz.clock, Running):
            return [quiz.clock.pause(world.now)]
        case Resume(), _ if isinstance(quiz.clock, Stopped):
            return [quiz.clock.resume(world.now)]
        case Close(), Phase.QUESTION:
            return close(quiz)
        case Rule() as ruling, _:
            return rule(quiz, ruling)
        case Next(), Phase.REVIEW:
            return [Revealed()]
        case Next(), Phase.REVEAL:
            return [ask(quiz, world) if len(quiz.asked) < len(quiz.questions) else Ended()]
        case _:
            return Refusal.WRONG_PHASE


def draw(count: int, world: World[Any]) -> tuple[Question, ...]:
    """The colours take turns. Questions that need options only make up the number."""
    colours = list(Category)
    world.dice.shuffle(colours)
    piles = [world.box.draw(colour, count) for colour in colours]
    in_turn = [question for cards in zip_longest(*piles) for question in cards if question]
    return tuple(sorted(in_turn, key=lambda question: bool(question.choices))[:count])


def ask(quiz: Quiz, world: World[Any]) -> Opened:
    return Opened(world.now + timedelta(seconds=quiz.rules.seconds))


def close(quiz: Quiz) -> Decision:
    """The host sees the marks first, and can overrule the judge before the room hears them."""
    return [Closed(marks(quiz.current, quiz.rules))]


def rule(quiz: Quiz, ruling: Rule) -> Decision:
    if not 1 <= ruling.question <= len(quiz.asked):
        return Refusal.NOT_ASKED
    asked = quiz.asked[ruling.question - 1]
    for seat, mark in asked.mark_of.items():
        if asked.answers[seat] == ruling.text:
            return [Ruled(asked.id, mark.text, ruling.correct)]
    return Refusal.NO_SUCH_ANSWER
