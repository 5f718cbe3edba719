"""Groups and permissions in the page's language. The database has their names in English only."""

from typing import Any

from django import forms
from django.contrib.auth.models import Group, Permission
from django.db.models import Case, When
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

GROUPS = {
    "Writer": pgettext_lazy("group", "Writer"),
    "Editor": pgettext_lazy("group", "Editor"),
    "Host": pgettext_lazy("group", "Host"),
}
# Those that Dilim asks for. Django makes four for every table, and the rest allow nothing.
PERMISSIONS = {
    "add_question": _("Write questions, and change their own"),
    "view_question": _("Read all questions"),
    "change_question": _("Change, review and publish all questions"),
    "delete_question": _("Delete any question"),
    "view_deck": _("See and print decks"),
    "change_card": _("Deal and swap cards"),
    "add_deck": _("Add decks"),
    "change_deck": _("Change decks"),
    "delete_deck": _("Delete decks"),
    "view_user": _("See accounts"),
    "add_user": _("Add accounts"),
    "change_user": _("Change accounts, and so grant any permission"),
    "delete_user": _("Delete accounts"),
    "view_group": _("See groups"),
    "add_group": _("Add groups"),
    "change_group": _("Change groups"),
    "delete_group": _("Delete groups"),
    "view_token": _("See everybody’s API tokens"),
    "delete_token": _("Revoke anybody’s API token"),
}


def group_name(group: Group) -> str:
    return str(GROUPS.get(group.name, group.name))


class GroupsField(forms.ModelMultipleChoiceField[Group]):
    widget = forms.CheckboxSelectMultiple

    def label_from_instance(self, obj: Group) -> str:
        return group_name(obj)


class PermissionsField(forms.ModelMultipleChoiceField[Permission]):
    widget = forms.CheckboxSelectMultiple

    def __init__(self, queryset: Any, **options: Any) -> None:
        order = Case(*(When(codename=name, then=n) for n, name in enumerate(PERMISSIONS)))
        super().__init__(queryset.filter(codename__in=PERMISSIONS).order_by(order), **options)

    def label_from_instance(self, obj: Permission) -> str:
        return str(PERMISSIONS[obj.codename])
