"""A quiz: the host asks, and everybody answers at once."""

from games.rules.game import RuleSet
from games.rules.quiz import commands, events, views
from games.rules.quiz.decisions import decide
from games.rules.quiz.plan import HouseRules
from games.rules.quiz.state import Quiz, deadline, evolve

QUIZ = RuleSet[Quiz](
    house_rules=HouseRules,
    commands=commands.BY_NAME,
    events=events.BY_NAME,
    begin=Quiz,
    decide=decide,
    evolve=evolve,
    view=views.view,
    own_view=views.own_view,
    reach=events.reach,
    deadline=deadline,
    results=views.results,
)
