"""What came of an order: its files and flaws, kept in the data folder for a week."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from accounts.models import User
from decks.chunking import Progress, unwatched
from decks.files import write_whole
from decks.models import Deck
from decks.printing import Flaw, Unprintable, pdf
from decks.refusal import Refusal
from decks.shelf import PRINTS
from games.printing import making
from games.printing.orders import Order

INDEX = "outcome.json"
THUMBNAIL = 420


@dataclass(frozen=True)
class KeptFile:
    name: str
    suffix: str
    counts: dict[str, int]
    thumbnail: str


@dataclass(frozen=True)
class KeptFlaw:
    message: str
    question_id: int | None
    stops: bool


@dataclass(frozen=True)
class Outcome:
    slug: str
    order: Order
    files: list[KeptFile]
    flaws: list[KeptFlaw]


def read(key: str) -> Outcome | None:
    try:
        return msgspec.json.decode((PRINTS.path_of(key) / INDEX).read_bytes(), type=Outcome)
    except (OSError, msgspec.MsgspecError):
        return None


def work(
    key: str,
    deck: int,
    order: Any,
    checks: bool,
    *,
    by: User | None,
    progress: Progress = unwatched,
) -> list[str]:
    """A job. `order` is JSON; one that only `checks` makes no files."""
    if not (found := Deck.objects.filter(pk=deck).first()):
        raise Refusal(_("That deck has been deleted."))
    try:
        _carry_out(key, found, msgspec.convert(order, Order), checks, progress)
    except OSError as error:
        sentence = _("The files could not be stored: %(cause)s.")
        raise Refusal(sentence % {"cause": error.strerror}) from error
    return []


def kept(flaws: list[Flaw]) -> list[KeptFlaw]:
    return [KeptFlaw(f.message, f.question.pk if f.question else None, f.stops) for f in flaws]


def _carry_out(key: str, deck: Deck, order: Order, checks: bool, progress: Progress) -> None:
    keep = partial(_keep, key, deck, order)
    try:
        if not checks:
            return making.make(deck, order, keep, progress)
        flaws = making.check(deck, order, progress)
    except Unprintable as unprintable:
        flaws = unprintable.flaws
    return keep([], flaws)


def _keep(key: str, deck: Deck, order: Order, files: list[making.File], flaws: list[Flaw]) -> None:
    with PRINTS.filling(key) as folder:
        outcome = Outcome(deck.slug, order, [_stored(folder, file) for file in files], kept(flaws))
        write_whole(folder / INDEX, [msgspec.json.encode(outcome)])


def _stored(folder: Path, file: making.File) -> KeptFile:
    write_whole(path := folder / f"{file.name}{file.suffix}", file.content)
    first = pdf.inlined(path.read_bytes(), THUMBNAIL, pages=1) if file.suffix == ".pdf" else [""]
    return KeptFile(file.name, file.suffix, file.counts, first[0])
