from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from decks.models import Deck
from games.hosting import NotOpened, Wanted, agreed, open_game
from games.models import Game
from games.quiz.forms import HouseRulesForm
from games.rules.quiz.plan import HouseRules


def open_wanted(wanted: Wanted) -> Game:
    if wanted.bots:
        raise NotOpened(_("A quiz has no computer players."), "bots")
    if wanted.deck is None:
        raise NotOpened(_("A quiz needs a deck."), "deck")
    rules = agreed(wanted.rules, HouseRules, HouseRulesForm)
    return open_quiz(wanted.deck, rules, wanted.rules.get("questions"), by=wanted.by)


def open_quiz(deck: Deck, rules: HouseRules, questions: int | None, *, by: User | None) -> Game:
    """A quiz that draws its questions at the start. Without their number, the deck sets it."""
    held = deck.questions.playable().count()
    if not held:
        raise NotOpened(_("%(deck)s has no published questions.") % {"deck": deck}, "deck")
    questions = questions or min(held, HouseRules.questions)
    if questions > held:
        sentence = ngettext(
            "%(deck)s has only %(count)s published question.",
            "%(deck)s has only %(count)s published questions.",
            held,
        )
        raise NotOpened(sentence % {"deck": deck, "count": held}, "deck")
    return open_game("quiz", replace(rules, questions=questions), deck, by)
