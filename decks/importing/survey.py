"""What the wizard shows of a file before anything is written. It is stored as JSON."""

from collections import Counter, defaultdict
from dataclasses import asdict, replace
from typing import Any

from decks import formats
from decks.chunking import Progress
from decks.formats import vocabulary
from decks.formats.fields import harmless
from decks.formats.rows import Preview, Row
from decks.importing.importer import Imported, ImportOptions, Unclear, import_questions
from decks.importing.reporting import of_the_file
from decks.likeness.colours import Colourer
from decks.models import Question
from decks.refusal import Refusal
from decks.terms import Category

Survey = dict[str, Any]

FIRST_ROWS = 5
MOST_SHOWN = 50
MOST_TOPICS = 200
EXAMPLES_A_COLOUR = 3000


def survey(content: bytes, file_name: str, options: ImportOptions, progress: Progress) -> Survey:
    # Only with the colours that the rows give themselves: the wizard asks for the others.
    dry = replace(options, dry_run=True, by_topic={}, category="", uses_file_name=False)
    try:
        imported = import_questions(content, file_name, dry, progress=progress)
    except Unclear as unclear:
        sheet = _sheet(formats.sheet_of(content, **options.told(file_name)))
        return {"problem": str(unclear), "is_unclear": True, "sheet": sheet}
    except Refusal as refusal:
        return {"problem": str(refusal)}
    colourless = [row for row in imported.plan.new if not row.values["category"]]
    return _outcome(imported) | _colours(colourless, imported.reading.category)


def _sheet(sheet: Preview | None) -> Survey | None:
    if sheet is None:
        return None
    header, *lines = ([harmless(c[:200]) for c in cells] for cells in [sheet.header, *sheet.lines])
    return asdict(replace(sheet, header=header, lines=lines))


def _outcome(imported: Imported) -> Survey:
    batch, plan = imported.batch, imported.plan
    updates = list(plan.updates.values())[:MOST_SHOWN]
    return {
        "format": batch.format,
        "sheet": _sheet(imported.reading.preview),
        "first": _shown(imported.reading.rows[:FIRST_ROWS]),
        "notices": list(of_the_file(imported.reading)),
        "usable": imported.usable,
        "counts": imported.counts,
        "new": _shown(plan.new[:MOST_SHOWN]),
        "duplicates": _shown(plan.duplicates[:MOST_SHOWN]),
        "updates": [{"before": update.before, "after": update.after} for update in updates],
        "errors": batch.errors,
        "faulty_rows": batch.faulty_rows,
    }


def _shown(rows: list[Row]) -> list[Survey]:
    names = ("text", "answer", "accept", "distractors", "category", "topic", "language")
    return [{name: row.values.get(name, "") for name in names} for row in rows]


def _colours(rows: list[Row], of_the_file: str) -> Survey:
    colourers = {code: colourer_of(code) for code in {row.values["language"] for row in rows}}
    guesses = [colourers[row.values["language"]].suggest(_words(row)) for row in rows]
    suggested: dict[str, list[Row]] = defaultdict(list)
    for row, colour in zip(rows, guesses, strict=True):
        suggested[colour].append(row)
    return {
        "colourless": len(rows),
        "of_the_file": of_the_file,
        "topics": _topics(rows, guesses),
        "suggestions": [_suggestion(c, suggested[c]) for c in Category if suggested[c]],
    }


def _words(row: Row) -> str:
    return f"{row.values['text']} {row.values['answer']}"


def _topics(rows: list[Row], guesses: list[str]) -> list[Survey]:
    """The file's own categories, the commonest first. A row of our own export has none."""
    names, colours = dict[str, str](), defaultdict[str, Counter[str]](Counter)
    for row, colour in zip(rows, guesses, strict=True):
        topic = "" if "uid" in row.values else row.values.get("topic", "")
        if key := vocabulary.key(topic):
            names[key] = topic
            colours[key][colour] += 1
    common = sorted(colours, key=lambda key: -colours[key].total())[:MOST_TOPICS]
    return [_topic(key, names[key], colours[key]) for key in common]


def _topic(key: str, name: str, colours: Counter[str]) -> Survey:
    colour, count = colours.most_common(1)[0]
    likely = colour if 2 * count > colours.total() else ""
    return {"key": key, "name": name, "count": colours.total(), "likely": likely}


def _suggestion(colour: str, rows: list[Row]) -> Survey:
    fingerprints = [row.values["fingerprint"] for row in rows]
    return {"colour": colour, "fingerprints": fingerprints, "rows": _shown(rows[:MOST_SHOWN])}


def colourer_of(language: str) -> Colourer:
    """Learnt from the newest questions of each colour."""
    bank = Question.objects.in_use().filter(language=language).order_by("-pk")
    wordings = bank.values_list("text", "answer")
    return Colourer(
        (f"{text} {answer}", colour)
        for colour in Category
        for text, answer in wordings.filter(category=colour)[:EXAMPLES_A_COLOUR]
    )
