"""What an import would change, worked out before anything is written."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from decks import deriving, media
from decks.chunking import ROWS_A_QUERY, Progress, chunks
from decks.editing.versions import Version, changed, plain, version_of
from decks.formats import vocabulary
from decks.formats.choices import needs_choices
from decks.formats.faults import Cause, Fault
from decks.formats.rows import Attachment, Row, as_cells
from decks.models import Question
from decks.terms import Status


@dataclass(frozen=True)
class Defaults:
    """For rows that give none of their own."""

    language: str
    status: str
    credit: Mapping[str, str]
    # A colour comes from the first of these that has one.
    by_topic: Mapping[str, str]
    of_the_file: str
    by_fingerprint: Mapping[str, str]
    category: str


@dataclass
class Update:
    row: Row
    before: Version
    after: Version  # what differs
    attachment: Attachment | None


@dataclass
class Plan:
    new: list[Row] = field(default_factory=list)  # their values are complete
    updates: dict[int, Update] = field(default_factory=dict)  # by primary key
    duplicates: list[Row] = field(default_factory=list)
    stored: set[int] = field(default_factory=set)  # the bank's questions that the file also holds
    faults: list[Fault] = field(default_factory=list)


def plan_import(rows: Sequence[Row], defaults: Defaults, progress: Progress) -> Plan:
    plan = Plan()
    seen: set[str] = set()
    for chunk in chunks(list(_once_a_uid(rows, plan)), progress, ROWS_A_QUERY):
        uids = [row.values["uid"] for row in chunk if "uid" in row.values]
        known = Question.objects.in_bulk(uids, field_name="uid")
        unknown = []
        for row in chunk:
            if question := known.get(row.values.get("uid")):
                seen.add(_plan_update(plan, question, row, defaults))
            else:
                _complete(row.values, defaults)
                unknown.append(row)
        _plan_new(plan, unknown, seen)
    return plan


def _once_a_uid(rows: Iterable[Row], plan: Plan) -> Iterator[Row]:
    firsts: dict[str, Row] = {}
    for row in rows:
        first = firsts.setdefault(row.values["uid"], row) if "uid" in row.values else row
        if first is row:
            yield row
        elif first.values == row.values:
            plan.duplicates.append(row)
        else:
            values = {"uid": row.values["uid"], "line": first.place.line}
            plan.faults.append(Fault(Cause.UID_TWICE, values, row.place, as_cells(row.values)))


def _complete(values: dict[str, Any], defaults: Defaults) -> None:
    text, answer = values["text"], values["answer"]
    language = values.setdefault("language", defaults.language)
    values |= deriving.for_search(language, text, answer, values.get("accept", ()))
    if "needs_choices" not in values:
        values["needs_choices"] = needs_choices(text, answer, values.get("distractors", ()))
    for name, given in defaults.credit.items():
        values[name] = values.get(name) or given
    values["category"] = values.get("category") or _colour(values, defaults)
    values["status"] = _possible(values.get("status", defaults.status), values["category"])


def _colour(values: dict[str, Any], defaults: Defaults) -> str:
    # A row of our own export has no colour because its question has none.
    topic = "" if "uid" in values else vocabulary.key(values.get("topic", ""))
    return (
        defaults.by_topic.get(topic, defaults.of_the_file)
        or defaults.by_fingerprint.get(values["fingerprint"])
        or defaults.category
    )


def _possible(status: str, category: str) -> str:
    return Status.DRAFT if status == Status.PUBLISHED and not category else status


def _plan_update(plan: Plan, question: Question, row: Row, defaults: Defaults) -> str:
    """Returns the fingerprint that the question will have."""
    before = version_of(question)
    after = before | {name: plain(value) for name, value in row.values.items() if name != "uid"}
    after["category"] = after["category"] or defaults.category
    after["status"] = _possible(after["status"], after["category"])
    is_new_file = row.attachment and not media.holds(before["media"], row.attachment.read())
    if (differs := changed(before, after)) or is_new_file:
        plan.updates[question.pk] = Update(
            row, before, differs, row.attachment if is_new_file else None
        )
    else:
        plan.duplicates.append(row)
    plan.stored.add(question.pk)
    return deriving.for_search(after["language"], after["text"], after["answer"], ())["fingerprint"]


def _plan_new(plan: Plan, rows: list[Row], seen: set[str]) -> None:
    twins = Question.objects.filter(fingerprint__in=[row.values["fingerprint"] for row in rows])
    stored = dict(sorted(twins.values_list("fingerprint", "pk"), reverse=True))
    plan.stored.update(stored.values())
    for row in rows:
        fingerprint = row.values["fingerprint"]
        if fingerprint in stored or fingerprint in seen:
            plan.duplicates.append(row)
        else:
            plan.new.append(row)
            seen.add(fingerprint)
