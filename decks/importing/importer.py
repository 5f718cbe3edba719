from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from django.db import Error
from django.utils.translation import gettext as _

from accounts.models import User
from decks import deriving, formats
from decks.chunking import Progress, stage, unwatched
from decks.editing.duplicates import scan_soon
from decks.formats.faults import Cause, Fault, Unreadable
from decks.formats.rows import Reading
from decks.importing import packed_deck, reporting, writing
from decks.importing.plan import Defaults, Plan, plan_import
from decks.importing.wording import worded
from decks.locks import Taken, is_free, one_at_a_time
from decks.models import Batch, Deck, KnownCategory
from decks.refusal import Refusal
from decks.terms import Status

# The warnings, order and likeness of more than these are left to the scan that follows.
MOST_DERIVED = 5000
TO_ASK_ABOUT = (Cause.NO_HEADER, Cause.COLUMN_TWICE, Cause.COLUMN_MISSING, Cause.ANSWERS_AMBIGUOUS)


class Unclear(Refusal):
    """A sheet that can be read once the user has said how."""


@dataclass(frozen=True)
class ImportOptions:
    deck: Deck | None = None  # an unsaved one is created, if any row is usable
    language: str | None = None
    category: str = ""
    format: str | None = None
    publish: bool = False
    dry_run: bool = False
    source: str = ""
    licence: str = ""
    columns: tuple[str, ...] | None = None  # these two as in `formats.rows.Told`
    answers: str | None = None
    # Colours by the file's own categories (by default those remembered), and by fingerprints.
    by_topic: Mapping[str, str] | None = None
    suggested: Mapping[str, str] = field(default_factory=dict)
    uses_file_name: bool = True  # for a colour
    keeps_its_name: bool = False  # a new deck does not take a deck file's
    # Part of the transaction that makes the import visible: a job notes there that it is done.
    at_the_end: Callable[[Batch], object] | None = None

    def told(self, file_name: str) -> dict[str, Any]:
        language = self.language or (self.deck.language if self.deck and self.deck.pk else None)
        given = {"columns": self.columns, "answers": self.answers, "format": self.format}
        return given | {"name": file_name, "language": language}


@dataclass(frozen=True)
class Imported:
    batch: Batch  # unsaved after a dry run, or where no row was usable
    reading: Reading
    plan: Plan

    @property
    def counts(self) -> dict[str, int]:
        return {name: getattr(self.batch, name) for name in ("created", "updated", "duplicates")}

    @property
    def usable(self) -> int:
        return sum(self.counts.values())

    @property
    def notices(self) -> list[str]:
        return list(self.batch.notices)


def import_questions(
    content: bytes,
    file_name: str,
    options: ImportOptions,
    *,
    by: User | None = None,
    progress: Progress = unwatched,
) -> Imported:
    """Bring a file's good rows into the bank, and report the others by their lines."""
    progress(0, 100)
    reading = read_file(content, file_name, options)
    defaults = _defaults(reading, options)
    is_assumed = not options.language and any("language" not in r.values for r in reading.rows)
    with one_at_a_time("import"):
        plan = plan_import(reading.rows, defaults, stage(progress, 35, 65))
        batch = reporting.batch_of(file_name, reading, plan, defaults, is_assumed)
        batch.by, imported = by, Imported(batch, reading, plan)
        if imported.usable and not options.dry_run:
            _store(imported, options, stage(progress, 65, 100))
    if batch.pk and (plan.new or plan.updates):
        scan_soon(by)
    return imported


def needs_tidying() -> bool:
    """An import was killed, and its hidden questions are still there."""
    return Batch.objects.filter(finished_at=None).exists() and is_free("import")


def tidy_up() -> None:
    with suppress(Taken), one_at_a_time("import", waits=False):
        writing.clear_unfinished()


def read_file(content: bytes, file_name: str, options: ImportOptions) -> Reading:
    try:
        reading = formats.read(content, **options.told(file_name))
    except Unreadable as error:
        is_unclear = error.fault.cause in TO_ASK_ABOUT
        raise (Unclear if is_unclear else Refusal)(worded(error.fault)) from None
    if not reading.rows and not reading.faults:
        raise Refusal(worded(Fault(Cause.EMPTY)))
    return reading


def remembered_colours() -> dict[str, str]:
    return dict(KnownCategory.objects.values_list("name", "colour"))


def _defaults(reading: Reading, options: ImportOptions) -> Defaults:
    deck = options.deck
    credit = {"source": options.source, "licence": options.licence}
    return Defaults(
        language=options.language or reading.language or (deck and deck.language) or "en",
        status=Status.PUBLISHED if options.publish else Status.DRAFT,
        credit={name: given for name, given in credit.items() if given},
        by_topic=remembered_colours() if options.by_topic is None else options.by_topic,
        of_the_file=reading.category if options.uses_file_name and not options.category else "",
        by_fingerprint=options.suggested,
        category=options.category,
    )


def _store(imported: Imported, options: ImportOptions, progress: Progress) -> None:
    batch, reading, plan = imported.batch, imported.reading, imported.plan
    if len(plan.new) <= MOST_DERIVED:
        for row in plan.new:
            row.values.update(deriving.of_values(row.values))
    picture = packed_deck.stored_picture(reading, batch.notices)

    def into_the_deck() -> None:
        deck = options.deck and _as_it_is_now(options.deck)
        if deck and not deck.pk:
            deck.language = _usual_language(reading)
        if reading.deck:
            deck = packed_deck.deck_for(reading.deck, deck, options.keeps_its_name, picture)
        if deck:
            writing.fill(deck, plan, batch)
        if deck and reading.deck:
            batch.notices += packed_deck.lay_cards(reading, deck)
        if options.at_the_end:
            options.at_the_end(batch)

    writing.clear_unfinished()
    try:
        writing.write(plan, batch, progress, into_the_deck)
    except Exception:
        with suppress(Error):  # then it is left to `tidy_up`
            writing.clear_unfinished()
        raise


def _as_it_is_now(deck: Deck) -> Deck:
    """While this import waited or ran, another may have made its deck, or an editor deleted it."""
    if deck.pk and not Deck.objects.filter(pk=deck.pk).exists():
        raise Refusal(_("That deck has been deleted."))
    if not deck.pk and (made := Deck.objects.filter(slug=deck.slug).first()):
        vars(deck).update(vars(made))
    return deck


def _usual_language(reading: Reading) -> str:
    languages = Counter(row.values["language"] for row in reading.rows if "language" in row.values)
    return max(languages, key=languages.__getitem__, default=reading.language or "en")
