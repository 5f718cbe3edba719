"""Accounts and groups in the admin, in Dilim's words."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth import admin as auth
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts.models import Token, User
from accounts.permissions import PERMISSIONS, GroupsField, PermissionsField, group_name
from accounts.token_admin import TokenAdmin

ROLES = _(
    "A Writer writes and changes their own questions, and cannot publish. An Editor does "
    "everything in the bank. A Host plays, deals and prints, and changes no question."
)
FIELDS: dict[str, dict[str, Any]] = {
    "groups": {"form_class": GroupsField, "help_text": ROLES},
    "permissions": {"form_class": PermissionsField, "label": _("Its members may")},
    "user_permissions": {
        "form_class": PermissionsField,
        "label": _("Besides its groups, it may"),
        "help_text": "",
    },
    "is_active": {"help_text": _("Untick it to lock the account out, with its API tokens.")},
    "is_staff": {
        "label": _("May log in to the pages"),
        "help_text": _("Without this, the account is for the API only."),
    },
    "is_superuser": {
        "label": _("Runs this site"),
        "help_text": _("May do everything, also with accounts and with other hosts’ games."),
    },
}


class Worded(admin.ModelAdmin[Any]):
    """Ticks with our labels, in the place of Django's two boxes of every table's permissions."""

    actions = None
    filter_horizontal = ()

    def formfield_for_dbfield(
        self, db_field: Any, request: HttpRequest, **options: Any
    ) -> forms.Field | None:
        if db_field.name in FIELDS:
            return db_field.formfield(**FIELDS[db_field.name])  # type: ignore[no-any-return]
        return super().formfield_for_dbfield(db_field, request, **options)


@admin.register(User)
class UserAdmin(Worded, auth.UserAdmin[User]):
    """A new account gets its group on the same page, and can log in at once."""

    add_form, add_form_template = UserCreationForm, None
    add_fieldsets = ((None, {"fields": ["username", "password1", "password2", "groups"]}),)
    fieldsets = (
        (None, {"fields": ["username", "new_password", "first_name", "last_name", "email"]}),
        (_("Role"), {"fields": ["groups", "is_superuser", "is_active", "is_staff"]}),
        (_("Single permissions"), {"fields": ["user_permissions"], "classes": ["collapse"]}),
    )
    readonly_fields = ["new_password"]
    list_display = ["username", "first_name", "last_name", "role", "last_login"]
    list_filter = ()

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).prefetch_related("groups")

    def get_form(self, request: HttpRequest, *args: Any, **options: Any) -> Any:
        """Nobody can lock themselves out."""
        form = super().get_form(request, *args, **options)
        if args and args[0] == request.user:
            for name in form.base_fields.keys() & {"is_superuser", "is_active", "is_staff"}:
                form.base_fields[name].disabled = True
        return form

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return obj != request.user and super().has_delete_permission(request, obj)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.is_staff |= not change
        super().save_model(request, obj, form, change)

    @admin.display(description=_("Password"))
    def new_password(self, user: User) -> str:
        return format_html('<a href="../password/">{}</a>', _("Set a new password"))

    @admin.display(description=_("Role"))
    def role(self, user: User) -> str | None:
        if not user.is_active:
            return str(_("Locked out"))
        if user.is_superuser:
            return str(_("Runs this site"))
        return ", ".join(map(group_name, user.groups.all())) or None


class GroupAdmin(Worded, auth.GroupAdmin):
    list_display = ["title", "allows"]
    search_fields = ()

    @admin.display(description=_("name"), ordering="name")
    def title(self, group: Group) -> str:
        return group_name(group)

    @admin.display(description=_("Its members may"))
    def allows(self, group: Group) -> str:
        held = set(group.permissions.values_list("codename", flat=True))
        return " · ".join(str(label) for name, label in PERMISSIONS.items() if name in held)


admin.site.unregister(Group)
admin.site.register(Group, GroupAdmin)
admin.site.register(Token, TokenAdmin)
