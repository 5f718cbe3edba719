from collections import Counter
from dataclasses import dataclass, field

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from decks import formats
from decks.editing.duplicates import scan_soon
from decks.formats.faults import Cause, Fault, Unreadable
from decks.formats.rows import Reading
from decks.importing import writing
from decks.importing.plan import Defaults, Plan, plan_import
from decks.importing.wording import worded
from decks.labels import language_name
from decks.locks import one_at_a_time
from decks.models import Batch, Deck
from decks.refusal import Refusal
from decks.terms import Status

MOST_NOTICES = 50


@dataclass(frozen=True)
class ImportOptions:
    deck: Deck | None = None  # an unsaved one is created, if any row is usable
    language: str | None = None
    category: str = ""
    format: str | None = None
    publish: bool = False
    dry_run: bool = False


@dataclass(frozen=True)
class Imported:
    batch: Batch  # unsaved after a dry run, or where no row was usable
    notices: list[str] = field(default_factory=list)

    @property
    def usable(self) -> int:
        return self.batch.created + self.batch.updated + self.batch.duplicates


def import_questions(
    content: bytes, file_name: str, options: ImportOptions, *, by: User | None = None
) -> Imported:
    """Bring a file's good rows into the bank, and report the others by their lines."""
    deck = options.deck
    deck_language = deck.language if deck and deck.pk else None
    reading = _read(content, options.format, options.language or deck_language)
    language = options.language or reading.language or deck_language or "en"
    assumed = None if options.language else language
    with one_at_a_time("import"):
        plan = plan_import(reading.rows, Defaults(language, options.category, options.publish))
        batch = _batch(file_name, reading, plan, by)
        imported = Imported(batch, _notices(reading, plan, assumed))
        if deck and not deck.pk:
            deck.language = _usual_language(reading, language)
        if imported.usable and not options.dry_run:
            writing.clear_unfinished()
            writing.write(plan, batch, deck)
    if batch.pk and (plan.new or plan.changes):
        scan_soon(by)
    return imported


def _read(content: bytes, format: str | None, language: str | None) -> Reading:
    try:
        reading = formats.read(content, format=format, language=language)
    except Unreadable as error:
        raise Refusal(worded(error.fault)) from None
    if not reading.rows and not reading.faults:
        raise Refusal(worded(Fault(Cause.EMPTY)))
    return reading


def _batch(file_name: str, reading: Reading, plan: Plan, by: User | None) -> Batch:
    faults = [(f.place.line, worded(f)) for f in reading.faults + plan.faults if f.place]
    return Batch(
        file_name=file_name[-255:],
        format=reading.format,
        by=by,
        created=len(plan.new),
        updated=len(plan.changes),
        duplicates=plan.duplicates,
        errors=[{"line": n, "message": text} for n, text in sorted(faults, key=lambda f: f[0])],
    )


def _usual_language(reading: Reading, default: str) -> str:
    languages = Counter(row.values.get("language", default) for row in reading.rows)
    return max(languages, key=languages.__getitem__, default=default)


def _notices(reading: Reading, plan: Plan, assumed_language: str | None) -> list[str]:
    notices = [worded(notice) for notice in reading.notices[-MOST_NOTICES:]]
    if assumed_language and plan.new and any("language" not in r.values for r in reading.rows):
        sentence = _("Rows that name no language were taken to be in %(language)s.")
        notices.append(sentence % {"language": language_name(assumed_language)})
    if drafts := sum(bool(q.category) and q.status == Status.DRAFT for q in plan.new):
        sentence = ngettext(
            "%(count)s new question is a draft. Publish it in the admin to play or print it.",
            "%(count)s new questions are drafts. Publish them in the admin to play or print them.",
            drafts,
        )
        notices.append(sentence % {"count": drafts})
    if colourless := sum(not question.category for question in plan.new):
        sentence = ngettext(
            "%(count)s new question has no colour, and stays a draft until it gets one.",
            "%(count)s new questions have no colour, and stay drafts until they get one.",
            colourless,
        )
        notices.append(sentence % {"count": colourless})
    return notices
