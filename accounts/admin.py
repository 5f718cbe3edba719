from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth import admin as auth
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import Token, User
from accounts.token_admin import TokenAdmin

ROLES = _(
    "A Writer writes and changes their own questions, and cannot publish. An Editor does "
    "everything in the bank. A Host plays, deals and prints, and changes no question."
)


@admin.register(User)
class UserAdmin(auth.UserAdmin[User]):
    """A new account gets its group on the same page, and with it the way into the admin."""

    add_fieldsets = (
        *auth.UserAdmin.add_fieldsets,
        (_("Role"), {"fields": ["groups"]}),
    )
    filter_horizontal = ["user_permissions"]

    def formfield_for_manytomany(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "groups":
            kwargs |= {"widget": forms.CheckboxSelectMultiple, "help_text": ROLES}
        return super().formfield_for_manytomany(db_field, request, **kwargs)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.is_staff |= not change and bool(form.cleaned_data["groups"])
        super().save_model(request, obj, form, change)


admin.site.register(Token, TokenAdmin)
