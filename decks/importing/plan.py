"""What an import would change, worked out before anything is written."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from decks.chunking import chunks
from decks.formats.choices import needs_choices
from decks.formats.faults import Cause, Fault
from decks.formats.rows import Row
from decks.models import Question
from decks.terms import Status


@dataclass(frozen=True)
class Defaults:
    """For rows that give none of their own."""

    language: str
    category: str
    publish: bool


@dataclass
class Plan:
    new: list[Question] = field(default_factory=list)
    changes: dict[int, dict[str, Any]] = field(default_factory=dict)  # by primary key
    duplicates: int = 0
    stored: set[int] = field(default_factory=set)  # the bank's questions that the file also holds
    faults: list[Fault] = field(default_factory=list)


def plan_import(rows: Sequence[Row], defaults: Defaults) -> Plan:
    plan = Plan()
    seen: set[str] = set()
    for chunk in chunks(list(_once_a_uid(rows, plan))):
        uids = [row.values["uid"] for row in chunk if "uid" in row.values]
        known = Question.objects.in_bulk(uids, field_name="uid")
        unknown = []
        for row in chunk:
            if question := known.get(row.values.get("uid")):
                _plan_change(plan, question, row, defaults)
                seen.add(question.fingerprint)
            else:
                unknown.append(_new_question(row, defaults))
        _plan_new(plan, unknown, seen)
    return plan


def _once_a_uid(rows: Iterable[Row], plan: Plan) -> Iterator[Row]:
    firsts: dict[str, Row] = {}
    for row in rows:
        first = firsts.setdefault(row.values["uid"], row) if "uid" in row.values else row
        if first is row:
            yield row
        elif first.values == row.values:
            plan.duplicates += 1
        else:
            values = {"uid": row.values["uid"], "line": first.place.line}
            plan.faults.append(Fault(Cause.UID_TWICE, values, row.place))


def _new_question(row: Row, defaults: Defaults) -> Question:
    question = Question(**{"language": defaults.language, **row.values})
    if "needs_choices" not in row.values:
        question.needs_choices = needs_choices(question.text, question.answer, question.distractors)
    if "status" not in row.values and defaults.publish:
        question.status = Status.PUBLISHED
    _complete(question, defaults)
    return question


def _complete(question: Question, defaults: Defaults) -> None:
    question.category = question.category or defaults.category
    if question.status == Status.PUBLISHED and not question.category:
        question.status = Status.DRAFT
    question.derive()


def _plan_change(plan: Plan, question: Question, row: Row, defaults: Defaults) -> None:
    before = {name: getattr(question, name) for name in [*row.values, "category", "status"]}
    for name, value in row.values.items():
        setattr(question, name, value)
    _complete(question, defaults)
    after = {name: getattr(question, name) for name in before}
    if changes := {name: value for name, value in after.items() if value != before[name]}:
        plan.changes[question.pk] = changes
    else:
        plan.duplicates += 1
    plan.stored.add(question.pk)


def _plan_new(plan: Plan, questions: list[Question], seen: set[str]) -> None:
    twins = Question.objects.filter(fingerprint__in=[q.fingerprint for q in questions])
    stored = dict(twins.order_by("-pk").values_list("fingerprint", "pk"))
    plan.stored.update(stored.values())
    for question in questions:
        if question.fingerprint in stored or question.fingerprint in seen:
            plan.duplicates += 1
        else:
            plan.new.append(question)
            seen.add(question.fingerprint)
