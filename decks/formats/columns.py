"""What the headings of a sheet mean, in English or Turkish."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from decks.formats.faults import Cause, Unreadable
from decks.formats.fields import FIELDS
from decks.formats.text import mend
from decks.formats.vocabulary import by_word, key

ENGLISH = by_word(
    {
        "text": "question, questions, question text, q, prompt, clue",
        "answer": "answers, correct answer, right answer, correct, correct option, solution",
        "accept": "also accept, accepted answers, variants, alternatives",
        "category": "catagory, subject, round, colour, color",
        "level": "level",
        "note": "notes, explanation",
        "language": "lang",
        "licence": "license",
    }
) | {key(name): name for name in FIELDS}
TURKISH = by_word(
    {
        "text": "soru, sorular, soru metni",
        "answer": "cevap, cevaplar, doğru cevap, doğru şık, doğru seçenek, yanıt, doğru yanıt, "
        "doğru",
        "category": "kategori, renk",
        "topic": "konu, ders",
        "difficulty": "zorluk, zorluk derecesi, zorluk seviyesi",
        "level": "seviye",
        "note": "açıklama, not",
        "language": "dil",
        "status": "durum",
        "tags": "etiketler",
        "source": "kaynak",
        "author": "yazar",
        "licence": "lisans",
    }
)
OPTION = re.compile(
    r"(?:option|choice|answer|cevap|sik|secenek) ?[a-f1-6]|[a-f1-6] (?:sikki|sik|secenegi)|[a-f]"
)
WRONG = re.compile(r"(?:wrong|incorrect|distractor|yanlis|celdirici).*")


@dataclass(frozen=True)
class Columns:
    fields: dict[str, int]
    options: list[int]  # the right answer is among these
    wrong: list[int]
    ignored: list[str]
    width: int
    turkish: bool


def is_header(cells: Sequence[str]) -> bool:
    return {"text", "answer"} <= set(_meanings(cells))


def read_header(cells: Sequence[str]) -> Columns:
    meanings = _meanings(cells)
    places = {meaning: [i for i, m in enumerate(meanings) if m == meaning] for meaning in meanings}
    for meaning in ("text", "answer"):
        if len(places[meaning]) > 1:
            first, second = (cells[index] for index in places[meaning][:2])
            raise Unreadable(Cause.COLUMN_TWICE, first=first, second=second)
    # "Option B" is the second option wherever its column stands.
    options = sorted(places.pop("option", []), key=lambda index: key(cells[index]))
    wrong = places.pop("wrong", [])
    fields = {meaning: indexes[0] for meaning, indexes in places.items() if meaning}
    used = {*fields.values(), *options, *wrong}
    return Columns(
        fields,
        options,
        wrong,
        ignored=[cell for index, cell in enumerate(cells) if cell and index not in used],
        width=max(index + 1 for index, cell in enumerate(cells) if cell),
        turkish=key(cells[fields["text"]]) not in ENGLISH,
    )


def _meanings(cells: Sequence[str]) -> list[str]:
    keys = [key(mend(cell[:100], "tr")) for cell in cells]
    # A lone "A" is the answer beside "Q", but an option beside "B".
    return ["answer" if k == "a" and "b" not in keys else _meaning(k) for k in keys]


def _meaning(heading: str) -> str:
    if WRONG.fullmatch(heading):
        return "wrong"
    if OPTION.fullmatch(heading):
        return "option"
    return ENGLISH.get(heading) or TURKISH.get(heading, "")
