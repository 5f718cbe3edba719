"""Kızma Birader through the public protocol, on a running server."""

import json
from concurrent.futures import ThreadPoolExecutor

from tests.support.ludo import first_game
from tests.support.ludo_site import Served
from tests.support.site import until


def rematch(game, token):
    return game.site.http("POST", f"/play/{game.code}/rematch/", X_Game_Token=token)


def test_a_visitor_needs_no_account_and_the_start_drops_empty_seats(server):
    game = Served(server, ["hard"])
    game.join("Ayşe")
    view = game.lead("start")
    assert (view["kind"], view["phase"], view["you"]) == ("ludo", "roll", None)
    assert [(each["seat"], each["start"]) for each in view["players"]] == [(0, 0), (1, 20)]


def test_a_person_plays_a_computer_over_the_socket_to_the_last_place(server):
    def is_near_the_end(ludo):
        return ludo.race.turn == 0 and min(ludo.race.pieces[1]) in range(32, 38)

    table = first_game(is_near_the_end, ["Ayşe"], bots=("hard",), bot_seconds=0)
    game = Served.going_on(server, table)
    with game.socket(game.token(0)) as socket:
        view = socket.next("view")["view"]
        for number in range(5000):
            if view["phase"] == "over":
                break
            if view["actions"]:
                socket.send(**view["actions"][0], id=number)
            heard = len(socket.heard)
            socket.next("ack" if view["actions"] else "you")
            for message in socket.heard[heard:]:
                view |= message.get("view", message)
    assert sorted(each["place"] for each in game.results()) == [1, 2]


def test_a_roll_counts_once_and_only_in_turn(server):
    game = Served(server)
    tokens = [game.join("Ayşe"), game.join("Bora")]
    turn = game.lead("start")["turn"]
    assert game.send(tokens[1 - turn], "roll").json()["code"] == "not_your_turn"
    assert game.send(game.host, "roll").status_code == 403
    first, second = (game.send(tokens[turn], "roll", id="once").json() for _ in range(2))
    assert first == second
    assert first["phase"] == ("move" if first["die"] == 6 else "roll")


def test_of_those_who_reach_for_the_last_seat_one_gets_it(server):
    game = Served(server, ["easy"], seats=2)
    with ThreadPoolExecutor(4) as pool:
        replies = pool.map(lambda name: game.ask("POST", "players/", body={"name": name}), "ABCD")
    assert sorted(reply.status_code for reply in replies) == [201, 409, 409, 409]


def test_the_computer_plays_for_one_who_has_left(server):
    game = Served(server, bot_seconds=0)
    tokens = [game.join("Ayşe"), game.join("Bora")]
    turn = game.lead("start")["turn"]
    game.send(tokens[turn], "leave")
    until(lambda: game.view()["turn"] != turn)
    assert not game.send(tokens[turn], "return").json()["you"]["away"]


def test_a_capture_draws_its_question_from_the_deck(server):
    table = first_game(lambda ludo: any(move.victim for move in ludo.race.moves), trivia=True)
    move = next(move for move in table.state.race.moves if move.victim)
    game = Served.going_on(server, table)
    view = game.send(game.token(table.turn), "move", piece=move.piece).json()
    assert game.right_answer() not in json.dumps(view)
    view = game.answer(game.token(move.victim.seat), game.right_answer()).json()
    assert view["steps"][-1]["type"] == "save"


def test_a_rematch_is_one_new_table_with_the_same_computers(server):
    unfinished = Served(server)
    assert rematch(unfinished, unfinished.host).status_code == 409
    game = Served.going_on(server, first_game(lambda ludo: ludo.race.is_over, bots=("hard",)))
    assert [rematch(game, token).status_code for token in (None, "0.wrong")] == [401, 401]
    first, second = (rematch(game, game.token(seat)).json() for seat in (1, 0))
    assert second == {"code": first["code"], "token": None}
    game.code = first["code"]
    view = game.view(first["token"])
    assert (view["rules"]["seats"], view["players"][0]["computer"]) == (3, "hard")
