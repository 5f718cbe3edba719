"""The questions that a round may be drawn from."""

from collections import deque
from collections.abc import Iterable
from random import Random

from django.db.models import Q

from decks.models import Deck, Membership, Question, QuestionSet
from decks.terms import Kind
from games.box import copy
from games.models.nights import Plan
from games.nights.facts import Fact, facts_of
from games.nights.programme import Pick, PlannedRound
from games.rules import game
from games.rules.quiz.house_rules import Style
from games.rules.quiz.styling import styled

DICE = Random()
MOST_AT_ONCE = 200

Cell = tuple[str, str]  # a colour and a difficulty


def new_pick(question: Question) -> Pick:
    return Pick(question.uid, DICE.getrandbits(31))


def as_asked(question: Question, style: Style, seed: int) -> game.Question | None:
    """The same for one seed, wherever it is shown. None where it does not suit the style."""
    return styled(copy(question), style, Random(seed))


def pile_of(stock: QuestionSet, part: PlannedRound) -> QuestionSet:
    """Those that have the round's colours and difficulty."""
    pile = stock.filter(category__in=part.colours) if part.colours else stock
    return pile.filter(difficulty=part.difficulty) if part.difficulty else pile


def in_decks(decks: Iterable[Deck]) -> QuestionSet:
    members = Membership.objects.filter(deck__in=list(decks))
    return Question.objects.playable().filter(pk__in=members.values("question"))


def stock_of(plan: Plan) -> QuestionSet:
    return in_decks(plan.decks.all())


def likely_to_suit(questions: QuestionSet, style: Style) -> QuestionSet:
    """Spares a large deck the reading of all that cannot. `as_asked` has the last word."""
    match style:
        case Style.PICTURE | Style.SOUND:
            return questions.exclude(media="")
        case Style.CHOICE | Style.TRUE_FALSE:
            return questions.exclude(distractors=[])
        case Style.NEAREST:
            in_digits = Q(kind="", answer__regex="^[^A-Za-z]?[0-9]")
            return questions.filter(Q(kind__in=[Kind.NUMBER, Kind.YEAR]) | in_digits)
    return questions.filter(needs_choices=False)


class Heap:
    """The questions of one cell, shuffled. It reads more at a time the deeper it is searched."""

    def __init__(self, turn: int, cell: Cell, numbers: list[int]) -> None:
        self.turn, self.cell = turn, cell
        self._numbers, self._read, self._at_once = numbers, deque[Fact](), 4

    def __bool__(self) -> bool:
        return bool(self._numbers or self._read)

    def pop(self) -> Fact | None:
        """None where the rest has been deleted meanwhile."""
        if not self._read:
            questions = Question.objects.in_bulk(some := self._some())
            self._read.extend(facts_of(questions[n] for n in some if n in questions))
            self._at_once = min(2 * self._at_once, MOST_AT_ONCE)
        return self._read.popleft() if self._read else None

    def _some(self) -> list[int]:
        count = min(self._at_once, len(self._numbers))
        return [self._numbers.pop(DICE.randrange(len(self._numbers))) for _ in range(count)]
