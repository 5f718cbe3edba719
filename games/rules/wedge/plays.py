"""How the questions went, for the editors."""

from games.rules.game import Play
from games.rules.wedge.events import Event, Judged
from games.rules.wedge.state import Cause, WedgeGame
from games.rules.wedge.terms import current


def plays(game: WedgeGame, event: Event) -> list[Play]:
    """A question that ran out unanswered is left out: the player may have gone to bed."""
    if not isinstance(event, Judged) or event.by_computer:
        return []
    asked = current(game.position)
    if asked.given is None and not asked.ruled:
        return []
    text = (asked.given,) if asked.given and asked.ruled and not game.rules.spoken else ()
    play = Play(
        asked.id,
        asked.question.uid,
        options=len(asked.question.choices),
        tried=1,
        right=int(event.correct),
        ruled_right=text if event.correct else (),
        ruled_wrong=text if not event.correct and asked.cause is Cause.DOUBT else (),
    )
    return [play]
