"""Drawing questions from decks."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Self

import msgspec

from decks.models import Deck, Question, QuestionSet
from decks.terms import Difficulty
from games.hosting import NotOpened
from games.models.nights import Plan, Venue
from games.nights import wording
from games.nights.facts import Fact, Facts, facts_of
from games.nights.memory import Memory
from games.nights.piles import (
    DICE,
    Cell,
    Heap,
    as_asked,
    in_decks,
    likely_to_suit,
    new_pick,
    pile_of,
    stock_of,
)
from games.nights.programme import Pick, PlannedRound, Programme, Shortage
from games.rules import game
from games.rules.quiz.house_rules import Round, Style

LEVELS: list[str] = list(Difficulty)
# Any question may be typed, so a typed round must not use up the few pictures and numbers.
SCARCE = (Style.PICTURE, Style.SOUND, Style.NEAREST)
Listing = dict[tuple[int, Cell], list[int]]  # ids, by their turn and cell


def draw_rounds(
    deck: Deck, rounds: Sequence[Round], venue: Venue | None = None
) -> tuple[list[game.Question], list[game.Question]]:
    """The rounds' questions in playing order, and the tie-breaks, of which there may be none."""
    programme = Programme([PlannedRound(n, r.style, r.questions) for n, r in enumerate(rounds, 1)])
    drawer = Drawer(in_decks([deck]), programme, venue)
    drawer.fill_all()
    for part, round in zip(programme.rounds, rounds, strict=True):
        if part.missing:
            name = wording.round_name(part.key, round.title)
            raise NotOpened(f"{name}. {wording.shortage(part)}", "rules.rounds")
    questions = [question for part in programme.rounds for question in drawer.asked_in(part)]
    return questions, drawer.asked_in(programme.tie_breaks)


class Drawer:
    """Fills a programme's rounds. It draws nothing that clashes, or that the venue has heard."""

    def __init__(
        self,
        stock: QuestionSet,
        programme: Programme,
        venue: Venue | None,
        reserved: Iterable[str] = (),
    ) -> None:
        self._stock, self._programme = stock, programme
        self._held = Question.objects.in_bulk(programme.uids, field_name="uid")
        self._asked = Facts(facts_of(self._held.values()))
        self._memory = Memory(venue)
        self._listings: dict[object, Listing] = {}  # rounds of one kind draw from the same
        # Drawn last of all: first what another plan has, then what was swapped out longest ago.
        self._last = dict.fromkeys(reserved, 1)
        self._last |= {uid: turn for turn, uid in enumerate(programme.passed, 2)}

    @classmethod
    def of(cls, plan: Plan, programme: Programme) -> Self:
        return cls(stock_of(plan), programme, plan.venue, _planned_elsewhere(plan))

    def asked_in(self, part: PlannedRound) -> list[game.Question]:
        asked = (as_asked(self._held[pick.uid], part.style, pick.seed) for pick in part.picks)
        return list(filter(None, asked))

    def fill_all(self) -> None:
        for part in sorted(self._programme.parts, key=_scarcest_first):
            self.fill(part)

    def fill(self, part: PlannedRound) -> None:
        """A round that is drawn whole runs from easy to hard."""
        is_new, supply = not part.picks, self.others(part)
        while part.missing > 0 and (pick := next(supply, None)):
            part.picks.append(pick)
        if is_new:
            part.picks.sort(key=lambda pick: LEVELS.index(self._held[pick.uid].difficulty))

    def others(self, part: PlannedRound, like: Question | None = None) -> Iterator[Pick]:
        """Of that one's colour and difficulty, or else of those that the round has least of.

        Where they run out, the round is told why.
        """
        part.shortage = None
        pile, tally = pile_of(self._stock, part), Shortage()
        heaps = self._heaps(likely := likely_to_suit(pile, part.style), part)
        while heaps:
            heap = min(heaps, key=self._preference(part, like))
            fact = heap.pop()
            heaps = list(filter(None, heaps))
            if fact and (pick := self._take(fact, part, tally)):
                yield pick
        tally.matching = pile.count()
        tally.unsuited += tally.matching - likely.count()
        part.shortage = tally

    def _heaps(self, questions: QuestionSet, part: PlannedRound) -> list[Heap]:
        if (key := (part.style, *part.colours, part.difficulty)) not in self._listings:
            self._listings[key] = self._listed(questions)
        heaps = [Heap(turn, cell, [*each]) for (turn, cell), each in self._listings[key].items()]
        DICE.shuffle(heaps)
        return heaps

    def _listed(self, questions: QuestionSet) -> Listing:
        numbers = defaultdict(list)
        rows = questions.values_list("pk", "uid", "category", "difficulty")
        for number, uid, colour, level in rows:
            numbers[self._last.get(uid, 0), (colour, level)].append(number)
        return numbers

    def _preference(
        self, part: PlannedRound, like: Question | None
    ) -> Callable[[Heap], tuple[int, ...]]:
        held = [self._held[pick.uid] for pick in part.picks if pick.uid in self._held]
        used = Counter(each for q in held for each in (q.category, q.difficulty))
        colour, level = (like.category, like.difficulty) if like else ("", "")
        return lambda heap: (
            heap.turn,
            heap.cell[0] != colour,
            heap.cell[1] != level,
            used[heap.cell[0]],
            used[heap.cell[1]],
        )

    def _take(self, fact: Fact, part: PlannedRound, tally: Shortage) -> Pick | None:
        question, pick = fact.question, new_pick(fact.question)
        if not as_asked(question, part.style, pick.seed):
            tally.unsuited += 1
        elif question.uid in self._held:
            tally.taken += all(each.uid != question.uid for each in part.picks)
        elif self._memory.heard_at(fact):
            tally.heard += 1
        elif self._asked.clashing_with(fact):
            tally.clashing += 1
        else:
            self._asked.add(fact)
            self._held[question.uid] = question
            return pick
        return None


def _scarcest_first(part: PlannedRound) -> tuple[bool, ...]:
    """The tie-breaks get what is left: a night can do without them."""
    is_choosy = bool(part.colours or part.difficulty)
    return not part.key, part.style not in SCARCE, not is_choosy, part.style is Style.TYPED


def _planned_elsewhere(plan: Plan) -> Iterator[str]:
    """The questions of the venue's other plans that are still to be played."""
    if plan.venue:
        waiting = plan.venue.plans.exclude(pk=plan.pk).exclude(games__rehearsal=False)
        for stored in waiting.values_list("programme", flat=True):
            yield from msgspec.convert(stored, Programme).uids
