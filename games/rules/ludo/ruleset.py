from games.rules.game import Reach, RuleSet
from games.rules.ludo import commands, events, trivia, views
from games.rules.ludo.decisions import decide
from games.rules.ludo.state import HouseRules, Ludo, begin, deadline, evolve

LUDO = RuleSet[Ludo](
    house_rules=HouseRules,
    commands=commands.BY_NAME,
    events=events.BY_NAME,
    begin=begin,
    decide=decide,
    evolve=evolve,
    view=views.view,
    own_view=views.own_view,
    reach=lambda event: Reach.EVERYONE,
    deadline=deadline,
    results=views.results,
    plays=trivia.plays,
    cue=views.cue,
    suggest=views.suggest,
)
