"""A whole deck in one ZIP file."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import replace
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from decks.formats.readers.deck_file import PackedDeck
from decks.formats.writers import dilim_json
from decks.formats.writers.records import LeftOut, Record


def write(deck: PackedDeck, questions: Iterable[Record]) -> Iterator[bytes]:
    questions, file = list(questions), io.BytesIO()
    attached = {question["uid"]: question["media"] for question in questions if question["media"]}
    names = {uid: f"media/{media.name.rpartition('/')[2]}" for uid, media in attached.items()}
    with ZipFile(file, "w", ZIP_DEFLATED) as files:
        files.writestr("deck.json", msgspec.json.encode(replace(deck, media=names)))
        files.writestr("questions.json", b"".join(dilim_json.write(questions, LeftOut())))
        for name, media in {names[uid]: media for uid, media in attached.items()}.items():
            files.writestr(name, media.read())
    yield file.getvalue()
