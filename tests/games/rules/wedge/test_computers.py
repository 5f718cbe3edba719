import pytest

from decks.terms import Category, Difficulty
from games.rules.game import computer
from games.rules.table.house_rules import Level
from games.rules.wedge import commands as c
from games.rules.wedge.board import HUB, SPOKES, WEDGE_SPACES
from games.rules.wedge.computer import CHANCES
from games.rules.wedge.ruleset import WEDGE
from tests.support.wedge import WRONG, Table

BLUE, PINK, YELLOW, BROWN, GREEN, ORANGE = Category


def moved_to(face, short=False, **piece):
    table = Table(0, bots=(Level.EASY,), short=short)
    table.put(**piece)
    table.do(computer(table.turn), c.Roll(), face)
    table.let_a_computer_act()
    return table.each("space")[0]


def test_a_computer_heads_for_the_wedges_that_it_lacks_and_then_for_the_hub():
    all_but_green = (BLUE, PINK, YELLOW, BROWN, ORANGE)
    assert moved_to(6, wedges=all_but_green) == WEDGE_SPACES[GREEN]
    assert moved_to(4, wedges=all_but_green) == SPOKES[4][3]
    assert moved_to(3, wedges=tuple(Category), space=SPOKES[0][2]) == HUB
    assert moved_to(1, short=True, wedges=all_but_green) == SPOKES[1][0]


@pytest.mark.parametrize("level", Level)
def test_a_computer_is_right_as_often_as_the_page_says(level):
    table = Table(0, bots=(level,))
    table.let_a_computer_act()
    table.let_a_computer_act()
    asked, right = table.state, 0
    assert table.view()["question"]["chance"] == CHANCES[level][Difficulty.MEDIUM]
    for _ in range(500):
        table.state = asked
        table.do(computer(0), c.Answer(1))
        right += table.state.position.asked.correct
    assert right / 500 == pytest.approx(CHANCES[level][Difficulty.MEDIUM], abs=0.06)
    assert not any(WEDGE.plays(table.state, event) for event in table.log)


def test_a_computer_votes_for_the_finalists_weakest_colour():
    table = Table(1, bots=(Level.HARD,))
    table.put(right=(2, 2, 2, 0, 2, 2), asked=(2, 2, 2, 3, 2, 2))
    table.reach_the_final()
    table.let_a_computer_act()
    assert table.view()["question"]["category"] == BROWN


def test_a_computer_leaves_time_to_read_but_never_runs_out_of_it():
    table = Table(1, bots=(Level.HARD,), bot_seconds=10, seconds=8)
    table.land(SPOKES[0][0])
    table.answer(WRONG)
    assert [table.let_a_computer_act().pause for _ in range(3)] == [30, 10, 4]


def test_computers_play_a_whole_game():
    table = Table(0, bots=tuple(Level))
    while table.let_a_computer_act():
        pass
    assert table.stage[0] == "over"
    assert len(table.each("wedges")[table.each("place").index(1)]) == 6
