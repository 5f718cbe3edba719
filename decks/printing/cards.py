"""A run's cards as jobs for `cards.typ`."""

from dataclasses import dataclass
from math import ceil
from string import ascii_uppercase

from django.utils.translation import gettext as _

from decks.models import Question
from decks.printing import engine
from decks.printing.design import Design, Style, Theme
from decks.printing.dress import dress, hyphenation, speaking
from decks.printing.faces import entry
from decks.printing.font import printable
from decks.printing.pictures import Picture
from decks.printing.runs import Run
from decks.printing.sheets import Sheets
from decks.terms import Category

TEMPLATE = "cards.typ"
CARDS_A_JOB = 256  # keeps a typesetting process under 200 MB
PICTURES_A_JOB = 32
FEWEST_A_JOB = 16  # below this, starting another process costs more than it saves
PICTURE_ROOM = (36, 38)  # on a one-question card of the standard size
ROWS = {category: row for row, category in enumerate(Category)}


@dataclass(frozen=True)
class Shown:
    """A question on a card."""

    row: int
    language: str
    question: str
    options: list[str]
    answer: str
    letter: str = ""  # of the right option
    note: str = ""
    picture: Picture | None = None

    @property
    def words(self) -> str:
        return " ".join([self.question, *self.options, self.answer, self.note])


def shown(question: Question, design: Design, category: str) -> Shown:
    said, row, language = entry(question), ROWS[Category(category)], hyphenation(question.language)
    if design.style is Style.SIX:
        return Shown(row, language, said.question, [said.options] * bool(said.options), said.answer)
    options = question.all_choices if design.options and question.distractors else question.choices
    letters = dict(zip(options, ascii_uppercase, strict=False))
    width, height = (length * design.zoom for length in PICTURE_ROOM)
    name, is_grey = question.media.name, design.theme is Theme.INK_SAVING
    return Shown(
        row,
        language,
        said.question,
        [printable(option) for option in options],
        said.answer,
        letters.get(question.answer, ""),
        printable(question.note) if design.notes else "",
        Picture(name, (width, height), grey=is_grey) if name else None,
    )


def jobs(run: Run, sheets: Sheets) -> list[dict[str, object]]:
    cards = _cards(run)
    common = _common(run) | {
        "card": sheets.card,
        "page": sheets.size,
        "bleed": sheets.overhang,
        "marks": sheets.marks,
    }
    has_pictures = any(q.media for hand in run.hands.values() for q in hand.values())
    most = PICTURES_A_JOB if has_pictures else CARDS_A_JOB
    step = _cards_a_job(len(cards), most, sheets.cards_a_sheet)
    parts = (cards[first : first + step] for first in range(0, len(cards), step))
    return [common | {"cards": part, "pages": sheets.pages(len(part))} for part in parts]


def _cards_a_job(cards: int, most: int, a_sheet: int) -> int:
    """Whole sheets, and an equal share for each core."""
    rounds = ceil(cards / (most * engine.CHILDREN)) or 1
    share = max(cards / (rounds * engine.CHILDREN), min(FEWEST_A_JOB, most))
    return ceil(share / a_sheet) * a_sheet


def _cards(run: Run) -> list[dict[str, object]]:
    cards: list[dict[str, object]] = [
        {"kind": run.design.style, "number": number, "entries": _entries(hand, run.design)}
        for number, hand in run.hands.items()
    ]
    return cards + [{"kind": "credits", "faces": faces} for faces in run.credits]


def _entries(hand: dict[str, Question], design: Design) -> list[Shown]:
    """A preview shows a place that has lost its question as empty."""
    return [
        shown(hand[colour], design, colour) if colour in hand else Shown(row, "und", "", [], "")
        for colour, row in ROWS.items()
        if colour in hand or design.style is Style.SIX
    ]


def _common(run: Run) -> dict[str, object]:
    with speaking(run.deck):
        words = {"answers": _("Answers"), "credits": _("Credits"), "made": _("Made with Dilim")}
    return {
        "look": dress(run.deck, run.design.theme),
        "words": words,
        "zoom": run.design.zoom,
        "picture_room": PICTURE_ROOM,
    }
