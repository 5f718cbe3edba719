from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from decks import roles
from decks.admin.import_form import ImportForm
from decks.admin.pages import user_of
from decks.models import Batch
from decks.refusal import Refusal


@admin.register(Batch)
class ImportAdmin(admin.ModelAdmin[Batch]):
    """Adding one imports a file; after that it is a report, which nobody changes."""

    list_display = ["file_name", "finished_at", "by", "deck", "created", "updated", "duplicates"]
    list_select_related = ["by", "deck"]
    change_form_template = "admin/decks/batch/report.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Batch]:
        return super().get_queryset(request).exclude(finished_at=None)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return roles.imports(user_of(request))

    def has_view_permission(self, request: HttpRequest, obj: Batch | None = None) -> bool:
        return self.has_add_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: Batch | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Batch | None = None) -> bool:
        return False

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return super().changelist_view(request, {"title": _("Imports")})

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        sent = (request.POST, request.FILES) if request.method == "POST" else ()
        form = ImportForm(*sent, user=user_of(request), initial=request.GET.dict())
        context = self.admin_site.each_context(request) | {"title": _("Import questions")}
        if form.is_valid():
            try:
                imported = form.save()
            except Refusal as refusal:
                form.add_error("file", str(refusal))
            else:
                if imported.usable:
                    for notice in imported.notices:
                        messages.info(request, notice)
                    return redirect("admin:decks_batch_change", imported.batch.pk)
                form.add_error("file", _("No row of this file could be imported."))
                context["faults"] = imported.batch.errors
        return render(request, "admin/decks/batch/import.html", context | {"form": form})
