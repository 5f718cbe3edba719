from collections import Counter
from random import Random

import pytest

from games.rules.game import computer, player
from games.rules.ludo import network
from games.rules.ludo.commands import MovePiece, Roll
from games.rules.ludo.features import features
from games.rules.ludo.house_rules import HouseRules
from games.rules.ludo.ruleset import LUDO
from games.rules.ludo.simulation import winners
from tests.support.ludo import Table, position


def choice(table, level, seed=1):
    return LUDO.suggest(table.view(player(table.turn)), level, Random(seed))


def test_easy_plays_any_legal_move_and_never_passes():
    table = position([-1, -1, 3, 10], [-1, -1, 26, 33]).roll(3)
    assert {choice(table, "easy", seed) for seed in range(20)} == {MovePiece(2), MovePiece(3)}


@pytest.mark.parametrize(
    ("theirs", "origin"), [([-1, -1, -1, 25], 3), ([-1, -1, 25, 32], 10), ([-1, -1, -1, -1], 30)]
)
def test_medium_captures_or_else_moves_its_furthest_piece_outside_the_goal(theirs, origin):
    ours = [10, 40, 3, 30]
    assert choice(position(ours, theirs).roll(2), "medium") == MovePiece(ours.index(origin))


def test_medium_moves_a_piece_in_the_goal_when_no_other_can():
    assert choice(position([-1, -1, 40, 41]).roll(2), "medium") == MovePiece(3)


def test_hard_brings_a_hunted_piece_into_the_goal():
    table = position([-1, -1, 8, 37], [-1, -1, 12, 14]).roll(4)
    assert choice(table, "hard") == MovePiece(3)


def test_hard_captures_a_piece_that_is_about_to_win():
    table = position([-1, -1, 15, 30], [38, 41, 42, 43]).roll(3)
    assert choice(table, "hard") == MovePiece(2)


@pytest.mark.parametrize(
    ("levels", "games", "least", "most"),
    [
        (("medium", "easy"), 300, 0.73, 0.85),
        (("hard", "easy"), 100, 0.8, 1),
    ],
)
def test_the_stronger_level_wins_as_often_as_it_should(levels, games, least, most):
    assert least <= Counter(winners(levels, games, Random(1)))[0] / games <= most


@pytest.mark.parametrize("corner", [10, 20, 30])
def test_at_a_full_table_hard_minds_a_leader_in_any_corner(corner):
    def worth(theirs):
        others = dict.fromkeys([10, 20, 30], (-1, -1, -1, 5)) | {corner: theirs}
        return network.network_for(4).worth(features((-1, -1, 3, 43), others, rolls_again=False))

    assert worth((-1, -1, -1, -1)) - worth((39, 41, 42, 43)) > 0.5


@pytest.mark.parametrize("players", [2, 4])
def test_the_weights_have_the_shape_that_the_features_need(players):
    weights = network.files("games.rules.ludo") / network.file_name(players)
    assert len(weights.read_bytes()) == 2 * sum(rows * columns for rows, columns in network.SHAPES)


def test_computers_that_follow_their_cues_play_a_game_to_its_last_place():
    table = Table(bots=("easy", "medium", "hard")).start()
    for _ in range(5000):
        if cue := LUDO.cue(table.state):
            table.do(computer(cue.seat), choice(table, cue.level))
    assert sorted(each["place"] for each in table.view()["players"]) == [1, 2, 3]


def test_a_computers_roll_and_move_wait_two_seconds_at_most():
    table = Table(bots=("easy", "easy")).start()
    before_roll = LUDO.cue(table.state).pause
    before_move = LUDO.cue(table.do(computer(table.turn), Roll(), 6).state).pause
    assert 1 <= before_roll + before_move <= 2


def test_computers_hurry_once_every_person_is_home():
    table = position([39, 41, 42, 43], [-1] * 4, [-1] * 4, bots=("easy", "easy"))
    assert LUDO.cue(table.roll(1).move(39).state).pause < HouseRules().bot_seconds / 2
