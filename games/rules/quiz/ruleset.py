from games.rules.game import Json, Role, RuleSet, Viewer
from games.rules.quiz import commands, events
from games.rules.quiz.decisions import decide
from games.rules.quiz.evolving import evolve
from games.rules.quiz.host_view import desk_view, host_view
from games.rules.quiz.plan import HouseRules
from games.rules.quiz.results import plays, results
from games.rules.quiz.state import Quiz, deadline
from games.rules.quiz.team_view import team_view
from games.rules.quiz.views import room_view


def view(quiz: Quiz, role: Role) -> Json:
    room = room_view(quiz, role)
    return host_view(quiz, room) if role is Role.HOST else room


def own_view(quiz: Quiz, viewer: Viewer) -> Json:
    if viewer.seat is not None:
        return team_view(quiz, viewer.seat)
    return desk_view(quiz) if viewer.role is Role.HOST else {"you": None, "actions": []}


QUIZ = RuleSet[Quiz](
    house_rules=HouseRules,
    commands=commands.BY_NAME,
    events=events.BY_NAME,
    begin=Quiz,
    decide=decide,
    evolve=evolve,
    view=view,
    own_view=own_view,
    reach=events.reach,
    deadline=deadline,
    results=results,
    plays=plays,
    edition=lambda quiz, viewer: quiz.teams.edition(viewer),
)
