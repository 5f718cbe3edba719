"""What a host does to a plan. Each act is stored at once, and can be undone."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from typing import Any

import msgspec
from django.utils import timezone
from django.utils.translation import gettext as _

from decks.models import Question
from decks.refusal import Refusal
from games.models.nights import Plan
from games.nights import wording
from games.nights.drawing import Drawer
from games.nights.facts import facts_of
from games.nights.lineup import Lineup, programme_of
from games.nights.piles import as_asked, new_pick, pile_of, stock_of
from games.nights.programme import LONGEST_ROUND, PlannedRound, Programme, Shortage
from games.quiz.wording import STYLES
from games.rules.quiz.house_rules import MOST_QUESTIONS, MOST_ROUNDS

MOST_UNDONE = 20
MOST_PASSED = 500


def store(plan: Plan, programme: Programme, before: list[Any]) -> None:
    """Drawing holds no lock, for a live game must not wait for it."""
    del programme.passed[:-MOST_PASSED]
    values = {"programme": msgspec.to_builtins(asdict(programme)), "before": before[-MOST_UNDONE:]}
    values |= {"revision": plan.revision + 1, "updated_at": timezone.now()}
    if not Plan.objects.filter(pk=plan.pk, revision=plan.revision).update(**values):
        raise _changed_meanwhile()
    vars(plan).update(values)


@contextmanager
def changing(plan: Plan) -> Iterator[Programme]:
    yield (programme := programme_of(plan))
    _check_size(programme)
    if programme != programme_of(plan):
        store(plan, programme, [*plan.before, plan.programme])


def undo(plan: Plan) -> None:
    if not plan.before:
        raise Refusal(_("There is nothing to undo."))
    store(plan, msgspec.convert(plan.before[-1], Programme), plan.before[:-1])


def swap(plan: Plan, uid: str) -> None:
    """For another of its colour and difficulty, or else of the round's."""
    with changing(plan) as programme:
        part, place = locate(programme, uid)
        del part.picks[place]
        like = Question.objects.filter(uid=uid).first()
        programme.passed = [*(each for each in programme.passed if each != uid), uid]
        supply = Drawer.of(plan, programme).others(part, like)
        if not (pick := next(supply, None)) or pick.uid == uid:
            next(supply, None)  # The old one comes last of all: this counts what else there was.
            why = wording.why_short(part.shortage or Shortage(), part.style)
            raise Refusal(f"{_('There is no other question for this place.')} {why}")
        part.picks.insert(place, pick)


def choose(plan: Plan, key: int, uid: str, instead_of: str = "") -> None:
    """The host has seen what speaks against it, if anything does."""
    with changing(plan) as programme:
        part, place = locate(programme, instead_of) if instead_of else _end_of(programme, key)
        question = stock_of(plan).filter(uid=uid).first()
        if question is None or uid in programme.uids:
            raise _changed_meanwhile()
        _check_suits(question, part)
        del part.picks[place : place + 1]
        pick = new_pick(question)
        pick.insisted = bool(Lineup(plan, programme).objection(next(facts_of([question]))))
        part.picks.insert(place, pick)
        part.size = max(part.size, len(part.picks))


def insist(plan: Plan, uid: str) -> None:
    with changing(plan) as programme:
        part, place = locate(programme, uid)
        part.picks[place].insisted = True


def remove(plan: Plan, uid: str) -> None:
    with changing(plan) as programme:
        part, place = locate(programme, uid)
        programme.passed.append(part.picks.pop(place).uid)
        part.size -= 1


def move(plan: Plan, uid: str, key: int, place: int) -> None:
    """Also into another round, if it suits that."""
    with changing(plan) as programme:
        (source, old_place), target = locate(programme, uid), part_of(programme, key)
        if target is not source and (question := Question.objects.filter(uid=uid).first()):
            _check_suits(question, target)
        target.picks.insert(max(0, place), source.picks.pop(old_place))
        source.size -= 1
        target.size = max(target.size, len(target.picks))


def nudge(plan: Plan, uid: str, step: int) -> None:
    """One place up or down, and from the end of a round into the next."""
    programme = programme_of(plan)
    part, place = locate(programme, uid)
    neighbour = programme.parts.index(part) + step
    if 0 <= place + step < len(part.picks):
        move(plan, uid, part.key, place + step)
    elif 0 <= neighbour < len(programme.parts):
        move(plan, uid, programme.parts[neighbour].key, 0 if step > 0 else LONGEST_ROUND)


def set_round(plan: Plan, key: int | None, settings: dict[str, Any]) -> None:
    """Without a key, add one. The questions that still fit it stay."""
    with changing(plan) as programme:
        if key is None:
            programme.rounds.append(PlannedRound(key := programme.new_key()))
        part = part_of(programme, key)
        old = replace(part)
        vars(part).update(settings)
        _check_size(programme)
        if (old.style, old.colours, old.difficulty) != (part.style, part.colours, part.difficulty):
            pile = pile_of(stock_of(plan), part).filter(uid__in=[pick.uid for pick in part.picks])
            fitting = {question.uid for question in pile if as_asked(question, part.style, 0)}
            part.picks = [pick for pick in part.picks if pick.uid in fitting]
        del part.picks[part.size :]
        Drawer.of(plan, programme).fill(part)


def redraw(plan: Plan, key: int) -> None:
    with changing(plan) as programme:
        part = part_of(programme, key)
        programme.passed += [pick.uid for pick in part.picks]
        part.picks = []
        Drawer.of(plan, programme).fill(part)


def move_round(plan: Plan, key: int, step: int) -> None:
    with changing(plan) as programme:
        place = _place_of(programme, key)
        programme.rounds.insert(max(0, place + step), programme.rounds.pop(place))


def remove_round(plan: Plan, key: int) -> None:
    with changing(plan) as programme:
        del programme.rounds[_place_of(programme, key)]


def mend(plan: Plan) -> None:
    """Replace in their places the questions that cannot be asked, and fill the short rounds."""
    with changing(plan) as programme:
        troubled = Lineup(plan).troubled
        gaps = [(entry, *locate(programme, entry.pick.uid)) for entry in troubled]
        for entry, part, _place in gaps:
            part.picks.remove(entry.pick)
        drawer = Drawer.of(plan, programme)
        for entry, part, place in gaps:
            if pick := next(drawer.others(part, entry.question), None):
                part.picks.insert(place, pick)
        drawer.fill_all()


def part_of(programme: Programme, key: int) -> PlannedRound:
    return programme.rounds[_place_of(programme, key)] if key else programme.tie_breaks


def locate(programme: Programme, uid: str) -> tuple[PlannedRound, int]:
    for part in programme.parts:
        for place, pick in enumerate(part.picks):
            if pick.uid == uid:
                return part, place
    raise _changed_meanwhile()


def _end_of(programme: Programme, key: int) -> tuple[PlannedRound, int]:
    return (part := part_of(programme, key)), len(part.picks)


def _place_of(programme: Programme, key: int) -> int:
    keys = [part.key for part in programme.rounds]
    if key not in keys:
        raise _changed_meanwhile()
    return keys.index(key)


def _check_suits(question: Question, part: PlannedRound) -> None:
    if not as_asked(question, part.style, 0):
        sentence = _("That question does not suit a round of the kind “%(kind)s”.")
        raise Refusal(sentence % {"kind": STYLES[part.style]})


def _check_size(programme: Programme) -> None:
    sizes = [part.size for part in programme.rounds]
    longest = max([programme.tie_breaks.size, *sizes])
    if len(sizes) > MOST_ROUNDS or sum(sizes) > MOST_QUESTIONS or longest > LONGEST_ROUND:
        raise Refusal(wording.too_long())


def _changed_meanwhile() -> Refusal:
    return Refusal(_("The plan has changed in another window. Here it is as it stands."))
