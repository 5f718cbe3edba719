from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import User
from api.base.fields import Language, Shape, Slug, Text, Verbatim, one_of
from api.base.routes import wrong_role
from api.errors import Refused, invalid
from api.jobs.routes import JobRoute, JobSerializer
from api.parsers import JSONParser
from decks import jobs, roles
from decks.chunking import Progress
from decks.editing.duplicates import scan_soon
from decks.formats import READ_FORMATS, limits
from decks.formats.faults import Cause, Fault
from decks.formats.fields import harmless
from decks.formats.sheets.columns import MEANINGS
from decks.formats.sheets.options import Naming
from decks.importing import ImportOptions, import_questions
from decks.importing.undoing import undo_import
from decks.importing.wording import worded
from decks.jobs import Done
from decks.models import Batch
from decks.models.deck import deck_for
from decks.refusal import Refusal
from decks.shelf import JOB_FILES, new_key
from decks.terms import LONGEST_ANSWER, LONGEST_NAME, Category

FOR_THE_REST = "For rows that name none."


class Import(Shape):
    file = serializers.FileField(required=False, help_text=f"Up to {limits.MEGABYTES} MB.")
    text = Verbatim(required=False, help_text="A file’s content, in its place.")
    deck = Slug(required=False, help_text="The deck to fill, which is made if need be.")
    language = Language(help_text=FOR_THE_REST)
    category = one_of(Category, help_text=FOR_THE_REST)
    source: Any = Text(required=False, max_length=LONGEST_ANSWER, help_text=FOR_THE_REST)
    licence = Text(required=False, max_length=LONGEST_NAME, help_text=FOR_THE_REST)
    format = one_of(READ_FORMATS, help_text="By default it is recognised by the content.")
    columns = serializers.ListField(
        child=one_of(MEANINGS, allow_blank=True),
        required=False,
        max_length=limits.COLUMNS,
        help_text="What a sheet’s columns hold, in order, where its header does not tell.",
    )
    answers = one_of(Naming, help_text="How a sheet names the right option.")
    publish = serializers.BooleanField(
        default=False, help_text="Publish rows that have a colour and no status."
    )
    dry_run = serializers.BooleanField(default=False, help_text="Report, and change nothing.")

    def validate(self, given: dict[str, Any]) -> dict[str, Any]:
        if ("file" in given) == ("text" in given):
            raise invalid("file", _("Choose a file or paste some text, but not both."))
        if "file" in given and given["file"].size > limits.MEGABYTES * 2**20:
            problem = worded(Fault(Cause.TOO_LARGE, {"megabytes": limits.MEGABYTES}))
            raise Refused(413, "too_large", f"file: {problem}")
        return given


class Imports(JobRoute):
    roles = {"post": roles.imports}
    parser_classes = [MultiPartParser, JSONParser]

    @extend_schema(request=Import, responses={202: JobSerializer})
    def post(self, request: Request) -> Response:
        """Import a file of questions.

        Its good rows go in, and the job’s result names the others by their lines.
        """
        given = self.sent(Import)
        if "deck" in given:
            may_fill = roles.keeps_decks if deck_for(given["deck"]).pk else roles.adds_decks
            if not may_fill(self.user):
                raise wrong_role()
        file, text = given.pop("file", None), given.pop("text", "")
        name = harmless(file.name) if file else _("Pasted text")
        JOB_FILES.keep(key := new_key(), name, file.chunks() if file else [text.encode()])
        title = _("Importing %(file)s") % {"file": name}
        return self.started(work, title, key=key, name=name, options=given)


def work(
    key: str, name: str, options: Any, stored: int = 0, *, by: User | None, progress: Progress
) -> Done:
    """`stored` is the batch of an earlier try, which was cut off after its last step."""
    if batch := Batch.objects.filter(pk=stored).first():
        scan_soon(by)
    else:
        batch = _imported(key, name, options, by, progress)
    JOB_FILES.path_of(key).unlink(missing_ok=True)
    counts = {"created": batch.created, "updated": batch.updated, "duplicates": batch.duplicates}
    if not any(counts.values()):
        reasons = [error["message"] for error in batch.errors[:100]]
        raise Refusal("\n".join([_("No row of this file could be imported."), *reasons]))
    place = {"batch": batch.pk} | ({"deck": batch.deck.slug} if batch.deck else {})
    return Done(batch.notices, {**counts, "errors": batch.errors, **place})


def _imported(key: str, name: str, options: Any, by: User | None, progress: Progress) -> Batch:
    try:
        content = JOB_FILES.path_of(key).read_bytes()
    except FileNotFoundError:
        raise Refusal(_("That file is no longer there. Attach it again.")) from None
    chosen = options | {
        "deck": deck_for(options["deck"]) if "deck" in options else None,
        "columns": tuple(options.get("columns", ())) or None,
        "at_the_end": lambda batch: jobs.note(stored=batch.pk),
    }
    try:
        return import_questions(
            content, name, ImportOptions(**chosen), by=by, progress=progress
        ).batch
    except Refusal:
        JOB_FILES.path_of(key).unlink()
        raise


class Undo(JobRoute):
    roles = {"post": roles.imports}

    @extend_schema(request=None, responses={202: JobSerializer})
    def post(self, request: Request, id: int) -> Response:
        """Take back the import that this job made, in a further job."""
        batch = Batch.objects.filter(pk=self.job().result.get("batch"), undone_at=None).first()
        if batch is None:
            raise Refusal(_("This job has imported nothing that could be taken back."))
        title = _("Undoing the import of %(file)s") % {"file": batch}
        return self.started(undo_import, title, batch=batch.pk)
