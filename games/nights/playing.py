"""From a plan to a game."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from decks.refusal import Refusal
from games.models import Game
from games.models.nights import Plan
from games.nights.lineup import Lineup
from games.quiz.opening import open_night


def open_plan(plan: Plan, *, by: User, rehearsal: bool = False) -> Game:
    lineup = Lineup(plan)
    check_ready(lineup, minds_the_venue=not rehearsal)
    game = open_night(
        lineup.rules,
        lineup.questions,
        lineup.tie_breaks.questions,
        title=plan.title,
        by=by,
        deck=plan.decks.first(),
        venue=plan.venue,
        rehearsal=rehearsal,
    )
    game.own_labels = lineup.own_labels
    game.save(update_fields=["own_labels"])
    plan.games.add(game)
    return game


def check_ready(lineup: Lineup, *, minds_the_venue: bool) -> None:
    """A round may be shorter than was wished, but not empty."""
    if not lineup.rounds:
        raise Refusal(_("This night has no rounds. Add one first."))
    if count := sum(minds_the_venue or not entry.is_heard for entry in lineup.troubled):
        sentence = ngettext(
            "%(count)s question is marked in the plan. Replace it first.",
            "%(count)s questions are marked in the plan. Replace them first.",
            count,
        )
        raise Refusal(sentence % {"count": count})
    for part in lineup.rounds:
        if not part.questions:
            sentence = _("“%(round)s” has no questions. Change it, or remove it.")
            raise Refusal(sentence % {"round": part.name})
