"""The page of an order's files and flaws, and the files themselves."""

from tempfile import TemporaryFile
from zipfile import ZipFile

from django.contrib import messages
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from decks.admin.downloads import streamed
from decks.admin.pages import page, paged
from decks.shelf import PRINTS
from games.printing.orders import Order
from games.printing.studio import estimate, outcomes
from games.printing.studio.advice import advice_on, title_of
from games.printing.studio.outcomes import KeptFile, Outcome

FLAWS_A_PAGE = 100
EVERYTHING = "all"


def outcome(request: HttpRequest, key: str) -> HttpResponse:
    """Its query holds the studio's options."""
    studio = reverse("printing:studio", query=request.GET)
    if not (found := outcomes.read(key)):
        if not messages.get_messages(request):  # or else a failed job has said why
            messages.error(request, _("Those files are no longer here. Make them again."))
        return redirect(studio)
    context = {
        "key": key,
        "studio": studio,
        "files": [_listed(file, found.order) for file in found.files],
        "found": paged(request, found.flaws, FLAWS_A_PAGE),
    }
    return page(request, "printing/outcome", _title(found), **context)


def download(request: HttpRequest, key: str, name: str) -> FileResponse:
    if not (found := outcomes.read(key)):
        raise Http404
    paths = {f.name: PRINTS.path_of(key) / f"{f.name}{f.suffix}" for f in found.files}
    if path := paths.get(name):
        return streamed(request, path.open("rb"), f"{found.slug}-{path.name}")
    if name != EVERYTHING:
        raise Http404
    bundle = TemporaryFile()  # noqa: SIM115 (the response closes it)
    with ZipFile(bundle, "w") as files:
        for path in paths.values():
            files.write(path, f"{found.slug}-{path.name}")
    bundle.seek(0)
    return streamed(request, bundle, f"{found.slug}.zip")


def _title(found: Outcome) -> str:
    if any(flaw.stops for flaw in found.flaws):
        return _("Mend these before you print")
    return _("Ready to print") if found.files else _("Every card can be printed")


def _listed(file: KeptFile, order: Order) -> dict[str, str]:
    pages = file.counts.get("pages")
    return {
        "name": file.name,
        "title": title_of(file.name),
        "kind": file.suffix[1:].upper(),
        "amount": estimate.pages(pages) if pages else estimate.pictures(file.counts["pictures"]),
        "advice": advice_on(file.name, order),
        "thumbnail": file.thumbnail,
    }
