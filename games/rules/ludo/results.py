"""What a game leaves behind: its results for the host, and its plays for the editors."""

from games.rules.game import Json, Play
from games.rules.ludo import events as e
from games.rules.ludo.state import Ludo
from games.rules.ludo.views import entry, given


def results(ludo: Ludo) -> Json:
    """No points are kept, so every `score` is 0."""
    players = [
        entry(ludo, seat)
        | {"score": 0, "answers": [given(each) for each in ludo.asked if each.seat == seat]}
        for seat in range(len(ludo.table))
    ]
    return {"players": players}


def plays(ludo: Ludo, event: e.Event) -> list[Play]:
    if not isinstance(event, e.Defended) or (asked := ludo.steps[-1].asked) is None:
        return []
    question, tried = asked.question, int(event.text is not None)
    return [Play(asked.id, question.uid, len(question.choices), tried, int(event.saved))]
