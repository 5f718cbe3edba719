"""The card reader, for a real board: draw a card, pick a colour, run the clock, reveal."""

from datetime import timedelta

import msgspec
from django.utils import timezone

from decks.models.question_set import QuestionSet
from decks.refusal import Refusal
from decks.terms import Category, Difficulty
from games.box import copy
from games.models.reader import Reader
from games.rules.game import Question
from games.wedge.box import piles, playable
from games.wedge.wording import lack


def in_hand(reader: Reader) -> Question | None:
    return msgspec.convert(reader.question, Question) if reader.question else None


def pick(reader: Reader, colour: Category, difficulty: Difficulty | None) -> None:
    """A question that the group has seen is passed over until its colour is used up."""
    if reader.question:
        return
    pile = piles(reader.deck_id, difficulty)[colour]
    reader.again = not _unseen(reader, pile).exists()
    if reader.again:
        reader.seen.filter(uid__in=pile.values("uid")).delete()
    if (question := _unseen(reader, pile).order_by("?").first()) is None:
        raise Refusal(lack(reader.deck, [colour]))
    reader.seen.create(uid=question.uid)
    reader.question, reader.difficulty = msgspec.to_builtins(copy(question)), difficulty or ""


def start_clock(reader: Reader) -> None:
    if reader.question and not reader.deadline:
        reader.deadline = timezone.now() + timedelta(seconds=reader.seconds)


def reveal(reader: Reader) -> None:
    reader.revealed = bool(reader.question)


def draw(reader: Reader) -> None:
    reader.card += 1
    reader.question, reader.deadline, reader.revealed, reader.again = None, None, False, False


def forget(reader: Reader) -> None:
    reader.seen.all().delete()
    draw(reader)


def unseen_counts(reader: Reader) -> dict[Category, int]:
    return _unseen(reader, playable(reader.deck_id)).count_by_colour()


def _unseen(reader: Reader, pile: QuestionSet) -> QuestionSet:
    return pile.exclude(uid__in=reader.seen.values("uid"))
