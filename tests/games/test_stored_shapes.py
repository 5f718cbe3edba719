"""Games that are stored must open. To record new fields: RENEW=1 pytest on this file."""

import json
import os
from pathlib import Path

import pytest
from msgspec import inspect

from games.kinds import NAMES, kind_named
from games.nights.programme import Programme

RECORD = Path(__file__).with_name("stored-shapes.json")


def paths(shape, path):
    """Every field at any depth, with whether stored data must have it."""
    if isinstance(shape, inspect.DataclassType):
        for field in shape.fields:
            yield f"{path}.{field.name}", field.required
            yield from paths(field.type, f"{path}.{field.name}")
    for name in ("item_type", "value_type"):
        if hasattr(shape, name):
            yield from paths(getattr(shape, name), path)
    for each in getattr(shape, "types", ()) + getattr(shape, "item_types", ()):
        yield from paths(each, path)


def shapes():
    roots = {"programme": Programme}
    for kind in NAMES:
        rules = kind_named(kind).rules
        roots |= {f"{kind}/{name}": event for name, event in rules.events.items()}
        roots[kind] = rules.house_rules
    found = dict.fromkeys(roots, False)
    for name, root in roots.items():
        found.update(paths(inspect.type_info(root), name))
    return found


def breaks(stored, now):
    lost = [path for path in stored if path not in now]
    needed = [path for path, required in now.items() if required and not stored.get(path)]
    return lost + [path for path in needed if path.rpartition(".")[0] in stored]


def test_no_stored_field_is_lost_and_new_ones_have_defaults():
    assert breaks(json.loads(RECORD.read_text()), shapes()) == []
    if os.environ.get("RENEW"):
        RECORD.write_text(json.dumps(shapes(), indent=0, sort_keys=True) + "\n")


@pytest.mark.parametrize(
    ("now", "broken"),
    [
        ({"a": False}, ["a.b"]),
        ({"a": False, "a.b": True, "a.c": True}, ["a.c"]),
        ({"a": False, "a.b": True, "a.c": False, "a.c.d": True, "e": False, "e.f": True}, []),
    ],
)
def test_what_counts_as_a_break(now, broken):
    assert breaks({"a": False, "a.b": True}, now) == broken
