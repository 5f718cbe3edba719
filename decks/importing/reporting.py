"""The record of an import: its counts, its faulty rows and its notices, in words."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from decks.formats import vocabulary
from decks.formats.faults import Cause, Fault, Place
from decks.formats.fields import harmless
from decks.formats.rows import Reading
from decks.formats.sheets.columns import PROBLEM
from decks.formats.writers.workbook import LONGEST_CELL, workbook
from decks.importing.plan import Defaults, Plan
from decks.importing.wording import at_many, worded
from decks.labels import CATEGORIES, language_name
from decks.models import Batch
from decks.terms import Status

Pairs = list[tuple[str, str]]  # heading and cell


def batch_of(
    file_name: str, reading: Reading, plan: Plan, defaults: Defaults, is_assumed: bool
) -> Batch:
    """Unsaved. `is_assumed`: nobody said in which language some rows are."""
    placed = [(fault.place, fault) for fault in reading.faults + plan.faults if fault.place]
    placed.sort(key=lambda each: (each[0].sheet or "", each[0].line))
    notices = [*of_the_file(reading), *_of_the_colours(plan, defaults), *_of_the_drafts(plan)]
    if is_assumed and plan.new:
        sentence = _("Rows that name no language were taken to be in %(language)s.")
        notices.insert(0, sentence % {"language": language_name(defaults.language)})
    return Batch(
        file_name=harmless(file_name[-255:]),
        format=reading.format,
        source=defaults.credit.get("source") or _common(reading, "source"),
        licence=defaults.credit.get("licence") or _common(reading, "licence"),
        created=len(plan.new),
        updated=len(plan.updates),
        duplicates=len(plan.duplicates),
        errors=[{"line": place.line, "message": worded(f)} for place, f in placed],
        faulty_rows=[
            [[name, harmless(cell[:LONGEST_CELL])] for name, cell in f.cells.items()]
            for _place, f in placed
        ],
        notices=notices,
    )


def faulty_sheet(errors: list[dict[str, str]], rows: list[Pairs]) -> bytes:
    """To mend and bring again. An import leaves the last column aside."""
    cells = [dict(pairs) for pairs in rows] or [{}] * len(errors)  # older imports kept none
    headings = list(dict.fromkeys(name for row in cells for name in row))
    if not any(":" in heading for heading in headings):
        headings = list(dict.fromkeys(["text", "answer", *headings]))
    lines = (
        [*(row.get(heading, "") for heading in headings), error["message"]]
        for row, error in zip(cells, errors, strict=True)
    )
    return workbook([[*headings, PROBLEM], *lines], 0, [60, *[24] * (len(headings) - 1), 80])


def _common(reading: Reading, name: str) -> str:
    given = {row.values.get(name, "") for row in reading.rows}
    return str(given.pop()) if len(given) == 1 else ""


def of_the_file(reading: Reading) -> Iterator[str]:
    places: dict[Cause, list[Place]] = defaultdict(list)
    for notice in reading.notices:
        if notice.place:
            places[notice.cause].append(notice.place)
    yield from dict.fromkeys(worded(n) for n in reading.notices if not n.place)
    yield from (at_many(where, worded(Fault(cause))) for cause, where in places.items())
    kinds = Counter(f.values["kind"] for f in reading.faults if f.cause is Cause.OTHER_KIND)
    if kinds:
        counted = ", ".join(f"{kind} ({count})" for kind, count in kinds.most_common(20))
        yield _("Dilim has no questions of these kinds: %(kinds)s.") % {"kinds": counted}


def _of_the_colours(plan: Plan, defaults: Defaults) -> Iterator[str]:
    topics = {row.values.get("topic", ""): row.values["category"] for row in plan.new}
    mapped = [
        f"{topic} → {CATEGORIES[colour]}"
        for topic, colour in topics.items()
        if colour and defaults.by_topic.get(vocabulary.key(topic)) == colour
    ]
    if mapped:
        sentence = _("Categories got the colours chosen for them: %(names)s.")
        yield sentence % {"names": "; ".join(mapped[:20])}
    if defaults.of_the_file and defaults.of_the_file in topics.values():
        sentence = _("By the file’s name, its questions were taken for %(colour)s.")
        yield sentence % {"colour": CATEGORIES[defaults.of_the_file]}


def _of_the_drafts(plan: Plan) -> Iterator[str]:
    statuses = [row.values["status"] for row in plan.new if row.values["category"]]
    if drafts := statuses.count(Status.DRAFT):
        sentence = ngettext(
            "%(count)s new question is a draft. Publish it in the admin to play or print it.",
            "%(count)s new questions are drafts. Publish them in the admin to play or print them.",
            drafts,
        )
        yield sentence % {"count": drafts}
    if colourless := len(plan.new) - len(statuses):
        sentence = ngettext(
            "%(count)s new question has no colour, and stays a draft until it gets one.",
            "%(count)s new questions have no colour, and stay drafts until they get one.",
            colourless,
        )
        yield sentence % {"count": colourless}
