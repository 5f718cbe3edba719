"""What the rules say, in the reader's language."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from django.utils.formats import number_format
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from decks.judging import PRESETS
from decks.labels import CATEGORIES, HUES
from decks.reasons import PRESET_NAMES
from decks.terms import Category
from games.rules.game import Refusal, lack_of

LACKS = _("The deck has no published questions in {name} ({hue}).")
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
    Refusal.NOT_YOUR_TURN: _("It is not your turn."),
    Refusal.ILLEGAL_MOVE: _("The rules do not allow that move."),
    Refusal.GAME_STARTED: _("This game has started. You can still watch it."),
    Refusal.TOO_FEW_PLAYERS: _("The game needs more players."),
    Refusal.NO_SUCH_SEAT: _("Nobody sits there."),
    Refusal.NOTHING_TO_UNDO: _("There is nothing to undo."),
    Refusal.NO_SUCH_DECK: _("That deck is not on offer in this game."),
    **{
        lack_of(colour): format_lazy(LACKS, name=CATEGORIES[colour], hue=HUES[colour])
        for colour in Category
    },
    Refusal.ALREADY_DONE: _("That has been done already."),
    Refusal.DOOR_LOCKED: _("The host has locked the door."),
    Refusal.REMOVED: _("The host has removed this team."),
    Refusal.BAD_NAME: _("A name needs a letter or a sign, and may have 40 characters."),
    Refusal.NO_SUCH_ROUND: _("There is no such round."),
    Refusal.ROUND_BEGUN: _("A joker cannot be moved to or from a round that has begun."),
    Refusal.NOT_A_NUMBER: _("This question needs one number."),
}
PRESET_SUMMARIES = {
    "strict": _("Whole names, right spelling, exact numbers"),
    "friendly": _("Surnames and small slips pass"),
    "family": _("Near numbers pass too"),
}


def time_limit(seconds: int) -> str:
    sentence = gettext("%(seconds)s seconds to answer. No answer in time is a wrong answer.")
    return sentence % {"seconds": seconds}


def answer_rules(rules: Mapping[str, Any]) -> list[str]:
    return [
        # The examples are no question's answer: players see them before the game.
        gettext("A surname alone will do: “Doe” for Jane Doe.")
        if rules["surname"]
        else gettext("A surname alone will not do: say “Jane Doe”, not “Doe”."),
        gettext("Small spelling slips pass: “neccessary” for necessary.")
        if rules["typos"]
        else gettext("Spelling counts, but capitals and accents do not: “cafe” for Café."),
        _tolerance(rules["number_tolerance"]),
    ]


def _tolerance(percent: float) -> str:
    if not percent:
        return gettext("Numbers must be exact, in digits or in words: “twelve” for 12.")
    sentence = gettext(
        "A number may be off by %(percent)s%%: %(low)s to %(high)s for 100. A year must be exact."
    )
    figures = {"percent": percent, "low": 100 - percent, "high": 100 + percent}
    return sentence % {name: number_format(f"{figure:g}") for name, figure in figures.items()}


def presets() -> list[dict[str, Any]]:
    return [
        {
            "name": PRESET_NAMES[key],
            "summary": PRESET_SUMMARIES[key],
            "rules": json.dumps(asdict(rules)),
        }
        for key, rules in PRESETS.items()
    ]
