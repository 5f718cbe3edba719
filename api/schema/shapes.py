"""The schema of a body that is read by msgspec, from the very dataclass that reads it."""

from typing import Any

import msgspec
from drf_spectacular.types import OpenApiTypes

REFERENCE = "#/components/schemas/{name}"
COMPONENTS: dict[str, Any] = {}
A_FILE = {(200, "*/*"): OpenApiTypes.ANY}


def shape_of(kind: Any) -> dict[str, Any]:
    (reference,), components = msgspec.json.schema_components([kind], ref_template=REFERENCE)
    COMPONENTS.update(components)
    return dict(reference)


def body_of(kind: Any) -> dict[str, Any]:
    return {"application/json": shape_of(kind)}
