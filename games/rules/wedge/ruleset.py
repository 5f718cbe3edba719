from games.rules.game import Reach, RuleSet
from games.rules.wedge import commands, computer, events, offers, views
from games.rules.wedge.decisions import decide
from games.rules.wedge.evolving import evolve
from games.rules.wedge.plays import plays
from games.rules.wedge.state import HouseRules, WedgeGame, begin, deadline

WEDGE = RuleSet[WedgeGame](
    house_rules=HouseRules,
    commands=commands.BY_NAME,
    events=events.BY_NAME,
    begin=begin,
    decide=decide,
    evolve=evolve,
    view=views.view,
    own_view=offers.own_view,
    reach=lambda event: Reach.EVERYONE,
    deadline=deadline,
    results=views.results,
    plays=plays,
    cue=computer.cue,
    suggest=computer.suggest,
)
