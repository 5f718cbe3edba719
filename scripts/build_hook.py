"""Put into the wheel what is not Python: translations, templates and starter decks."""

from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Hook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # Django's own compilemessages needs gettext, which users lack.
        for source in Path(self.root, "dilim", "locale").rglob("*.po"):
            with source.open("rb") as text, source.with_suffix(".mo").open("wb") as compiled:
                write_mo(compiled, read_po(text))
        # An editable install reads these folders where they are.
        if version != "editable":
            for folder in ("templates", "fixtures"):
                build_data["force_include"][str(Path(self.root, folder))] = f"dilim/{folder}"
