"""Any sequence of offered actions keeps the state valid, and the log replays to the same state."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules.game import AUDIENCE, HOST
from games.rules.table.house_rules import Level
from games.rules.wedge import commands as c
from games.rules.wedge.board import HUB, SPACES
from games.rules.wedge.ruleset import WEDGE
from tests.support.wedge import DOUBTFUL, RIGHT, WRONG, Table

STEPS = {"roll", "move", "choose", "answer", "rule"}


def take_a_step(table, chance):
    people = range(len(table.state.table.people))
    views = {seat: table.view(seat) for seat in people}
    offers = [(n, a) for n, view in views.items() for a in view["actions"] + view["requests"]]
    can_go_on = WEDGE.cue(table.state) or any(a["type"] in STEPS | {"resume"} for _, a in offers)
    assert can_go_on or not table.state.present, "The game hangs."
    luck = chance.random()
    if luck < 0.03:
        table.wait(31)
    elif luck < 0.05:
        table.send(chance.choice([HOST, *people]), c.Leave(chance.choice(people), luck < 0.04))
    elif offers and (luck < 0.2 or not table.let_a_computer_act()):
        seat, action = chance.choice(offers)
        text = chance.choice([RIGHT] * 5 + [WRONG, DOUBTFUL, ""])
        table.take(seat, action | {"text": text})


def check(table):
    view = table.view()
    for entry in view["players"]:
        assert entry["space"] in range(len(SPACES))
        assert all(entry["record"][colour]["right"] for colour in entry["wedges"])
        assert entry["place"] != 1 or (len(entry["wedges"]), entry["space"]) == (6, HUB)
    asked = sum(each["asked"] for entry in view["players"] for each in entry["record"].values())
    assert asked == len(table.state.position.answered)
    assert (view["phase"] == "over") == (None not in table.each("place"))
    if view["phase"] == "question":
        assert RIGHT not in str([table.view(viewer) for viewer in (AUDIENCE, HOST, table.turn)])
        assert view["question"]["deadline"] or view["paused"]
    if view["phase"] in ("roll", "move", "over"):
        assert table.state.position.clock is None


@settings(max_examples=20)
@given(st.integers(1, 4), st.integers(0, 2), st.booleans(), st.booleans(), st.integers(0, 10**6))
def test_any_offered_actions_keep_the_game_valid_and_replay(people, bots, short, spoken, seed):
    rules = {"bots": (Level.HARD,) * bots, "short": short, "spoken": spoken}
    table, chance = Table(people, cards=3, seed=seed, **rules), Random(seed)
    for _ in range(250):
        take_a_step(table, chance)
        check(table)
        if table.stage[0] == "over":
            break
    assert table.replayed() == table.state
