"""What the rules say, in the reader's language."""

from collections.abc import Mapping
from typing import Any

from django.utils.formats import number_format
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.rules.game import Refusal

REFUSALS = {
    Refusal.WRONG_ROLE: _("That is not yours to do in this game."),
    Refusal.WRONG_PHASE: _("That cannot be done at this point of the game."),
    Refusal.TOO_LATE: _("Too late: the question had closed."),
    Refusal.NOT_ASKED: _("That question has not been asked."),
    Refusal.NO_SUCH_ANSWER: _("Nobody gave that answer, or the question is still open."),
    Refusal.NAME_TAKEN: _("That name is taken. Choose another."),
    Refusal.GAME_FULL: _("All seats are taken."),
    Refusal.GAME_OVER: _("This game is over."),
    Refusal.NO_QUESTIONS: _("The deck no longer has any published questions."),
}


def house_rules(rules: Mapping[str, Any]) -> list[str]:
    questions, seconds, percent = rules["questions"], rules["seconds"], rules["number_tolerance"]
    count = ngettext(
        "%(count)s question, for one point.", "%(count)s questions, one point each.", questions
    )
    time = gettext("%(seconds)s seconds to answer. No answer in time is a wrong answer.")
    near = gettext("A number may be off by %(percent)s%%. A year must be exact.")
    return [
        count % {"count": questions},
        time % {"seconds": seconds},
        gettext("A surname alone will do.")
        if rules["surname"]
        else gettext("Give the whole name: a surname alone will not do."),
        gettext("Small spelling slips pass.")
        if rules["typos"]
        else gettext("Spelling counts, but capitals and accents do not."),
        near % {"percent": number_format(f"{percent:g}")}
        if percent
        else gettext("Numbers must be exact."),
    ]
