from collections.abc import Callable
from typing import Any

from django.urls import path

from decks import roles
from decks.admin.pages import only_for
from games.printing.studio import downloads, pages, printers

PAGES: dict[str, Callable[..., Any]] = {
    "": pages.studio,
    "proof/": pages.proof,
    "preflight/": pages.preflight,
    "printers/": printers.printers,
    "printers/test-sheet/": printers.test_sheet,
    "files/<slug:key>/": downloads.outcome,
    "files/<slug:key>/<slug:name>/": downloads.download,
}

app_name = "printing"
urlpatterns = [
    path(f"print/{route}", only_for(roles.prints, view), name=view.__name__)
    for route, view in PAGES.items()
]
