from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from decks import jobs, roles
from decks.admin.downloads import download
from decks.admin.pages import page, user_of
from decks.admin.wizard import choose_file
from decks.attention import NEEDS
from decks.editing.bulk import MOST_AT_ONCE
from decks.importing.reporting import faulty_sheet
from decks.importing.undoing import undo_import
from decks.models import Batch, Question

FINISHED = Batch.objects.exclude(finished_at=None)


@admin.register(Batch)
class ImportAdmin(admin.ModelAdmin[Batch]):
    """Adding one imports a file; after that it is a report, which nobody changes."""

    list_display = ["file_name", "finished_at", "by", "deck", "created", "updated", "undone_at"]
    list_select_related = ["by", "deck"]
    change_form_template = "admin/decks/batch/report.html"
    fields = ["file_name"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Batch]:
        return FINISHED.defer("errors", "faulty_rows", "joined")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return roles.imports(user_of(request))

    def has_view_permission(self, request: HttpRequest, obj: Batch | None = None) -> bool:
        return self.has_add_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: Batch | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Batch | None = None) -> bool:
        return False

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        brought = Question.objects.filter(batch=kwargs["obj"])
        context["colourless"] = NEEDS["colourless"].narrow(brought).count()
        return super().render_change_form(request, context, *args, **kwargs)

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        return choose_file(request)


def faulty_rows(request: HttpRequest, pk: int) -> HttpResponse:
    batch = get_object_or_404(FINISHED, pk=pk)
    return download(faulty_sheet(batch.errors, batch.faulty_rows), "faulty-rows.xlsx")


def undo(request: HttpRequest, pk: int) -> HttpResponse:
    batch, by = get_object_or_404(FINISHED, pk=pk), user_of(request)
    report = reverse("admin:decks_batch_change", args=[pk])
    if batch.undone_at:
        return redirect(report)
    if request.method != "POST":
        return page(request, "batch/undo", _("Undo the import"), batch=batch, **_at_stake(batch))
    if batch.created + batch.updated > MOST_AT_ONCE:
        title = _("Undoing the import of %(file)s") % {"file": batch}
        return redirect("bank:job", jobs.start(undo_import, title, report, by=by, batch=pk).pk)
    for sentence in undo_import(pk, by=by):
        messages.success(request, sentence)
    return redirect(report)


def _at_stake(batch: Batch) -> dict[str, int]:
    new = Question.objects.filter(batch=batch)
    return {
        "count": new.count(),
        "changed": new.filter(revision__gt=1).count(),
        "on_cards": new.count_on_cards(),
        "updated": batch.changes.count(),
    }
