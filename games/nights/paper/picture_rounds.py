"""The pictures of a round, with a line for each answer."""

from django.utils.translation import gettext as _

from decks.printing import Paper
from decks.printing.font import printable
from decks.printing.pictures import Picture
from decks.refusal import Refusal
from games.nights.paper.night import Night
from games.nights.paper.press import heading, in_lots, lettered, press
from games.rules.game import Json, Question

MOST_A_PAGE = 12
ROOM = (90, 70)  # mm, for a picture at its largest


def picture_rounds(night: Night, paper: Paper) -> bytes:
    if not night.picture_rounds:
        raise Refusal(_("This night has no picture round."))
    jobs = []
    for part in night.picture_rounds:
        tiles = [_tile(number, question) for number, question in enumerate(part.questions, 1)]
        sheet = heading(part) | {"joker": night.rules.joker, "team": ""}
        jobs += [{"sheet": sheet, "tiles": lot} for lot in in_lots(tiles, MOST_A_PAGE)]
    return press("picture_rounds.typ", night, paper, jobs)


def _tile(number: int, question: Question) -> Json:
    """Its credit is in the script: a source or an author may tell the answer."""
    return {
        "number": number,
        "picture": Picture(question.media, ROOM, grey=False),
        "text": printable(question.key.question),
        "options": [(letter, text) for letter, text, _right in lettered(question)],
    }
