from typing import Any

from django.db import migrations
from django.db.models import Value
from django.db.models.functions import Replace

from decks.sorting import sort_key

EVERYTHING = ["add", "change", "delete", "view"]
GROUPS = {
    "Writer": {"question": ["add"]},
    "Editor": {"question": EVERYTHING, "deck": EVERYTHING, "card": ["change"]},
    "Host": {"question": ["view"], "deck": ["view"], "card": ["change"]},
}


def derive(apps: Any, schema_editor: Any) -> None:
    """The scan gives the questions their new columns."""
    # Browsers sent CR LF, which the form and the import now store as LF.
    for name in ("text", "note"):
        with_cr = apps.get_model("decks", "Question").objects.filter(**{f"{name}__contains": "\r"})
        with_cr.update(**{name: Replace(name, Value("\r\n"), Value("\n"))})
    for deck in apps.get_model("decks", "Deck").objects.all():
        deck.name_order = sort_key(deck.name, deck.language)
        deck.save()
    if apps.get_model("decks", "Question").objects.exists():
        apps.get_model("decks", "Job").objects.create(
            work="decks.editing.duplicates.scan",
            title="Looking for duplicates",
            onward="/admin/decks/duplicates/",
        )


def make_groups(apps: Any, schema_editor: Any) -> None:
    """A group that already has one of these names is left as it is."""
    for name, acts in GROUPS.items():
        group, is_new = apps.get_model("auth", "Group").objects.get_or_create(name=name)
        if is_new:
            group.permissions.set(permission(apps, act, m) for m in acts for act in acts[m])


def permission(apps: Any, act: str, model: str) -> Any:
    """Django makes its permissions only after the last migration."""
    types = apps.get_model("contenttypes", "ContentType").objects
    return apps.get_model("auth", "Permission").objects.get_or_create(
        content_type=types.get_or_create(app_label="decks", model=model)[0],
        codename=f"{act}_{model}",
        defaults={"name": f"Can {act} {model}"},
    )[0]


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("decks", "0002_workbench"),
    ]

    operations = [
        migrations.RunPython(derive, migrations.RunPython.noop),
        migrations.RunPython(make_groups, migrations.RunPython.noop),
    ]
