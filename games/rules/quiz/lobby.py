"""Taking a seat. A quiz may be joined until it is over."""

from games.rules.game import Refusal
from games.rules.quiz.events import Decision, PaperSet
from games.rules.quiz.house_rules import MOST_SEATS
from games.rules.quiz.state import Phase, Quiz
from games.rules.seats import Joined, tidy_name


def join(quiz: Quiz, name: str) -> Decision:
    if quiz.phase is Phase.OVER:
        return Refusal.GAME_OVER
    joined = Refusal.DOOR_LOCKED if quiz.teams.locked else _seat(quiz, name)
    return joined if isinstance(joined, Refusal) else [joined]


def add(quiz: Quiz, name: str) -> Decision:
    """The host seats a team that plays on paper, even behind a locked door."""
    joined = _seat(quiz, name)
    return joined if isinstance(joined, Refusal) else [joined, PaperSet(joined.seat, True)]


def _seat(quiz: Quiz, typed: str) -> Joined | Refusal:
    if not (name := tidy_name(typed)):
        return Refusal.BAD_NAME
    if quiz.teams.holder(name) is not None:
        return Refusal.NAME_TAKEN
    if quiz.team_count >= quiz.rules.seats or len(quiz.teams) >= MOST_SEATS:
        return Refusal.GAME_FULL
    return Joined(len(quiz.teams), name)
