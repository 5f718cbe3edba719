"""The wedge game through the public protocol, on a real server."""

from datetime import datetime

from tests.support.site import until
from tests.support.table import new_game
from tests.support.wedge_site import Served, answers, awaited, best_colour, best_move


def step(table, tokens, view, *, knows=True):
    token = tokens[awaited(view)]
    match view["phase"]:
        case "roll":
            reply = table.send(token, "roll")
        case "move":
            reply = table.send(token, "move", to=best_move(view))
        case "choose":
            reply = table.send(token, "choose", category=best_colour(view))
        case "question":
            text = answers(table.site)[view["question"]["text"]] if knows else "Zzyzx"
            reply = table.send(token, "answer", question=view["question"]["id"], text=text)
    assert reply.status_code == 200, reply.text
    return reply.json()


def asked(table, *names):
    tokens, view = [table.join(name) for name in names], table.lead("start")
    while view["phase"] != "question":
        view = step(table, tokens, view)
    return tokens, view


def test_the_board_is_served_to_anyone(server):
    spaces = server.http("GET", "/api/v1/boards/wedge/").json()["spaces"]
    assert len(spaces) == 73
    assert spaces[1] == {
        "id": 1,
        "kind": "wedge",
        "category": "geography",
        "neighbours": [2, 42, 47],
    }
    assert (spaces[0]["kind"], spaces[0]["category"]) == ("hub", None)


def test_a_deck_that_lacks_a_colour_is_refused_with_the_colour_named(server):
    reply = new_game(server, kind="wedge", deck="capitals")
    assert reply.status_code == 400
    assert "History (yellow)" in reply.json()["detail"]
    assert "Geography" not in reply.json()["detail"]


def test_a_game_needs_an_account_a_deck_and_rules_within_their_limits(server):
    assert server.http("POST", "/api/v1/games/", {"kind": "wedge"}).status_code == 401
    for bad in (
        {"deck": None},
        {"rules": {"seats": 7}},
        {"rules": {"seconds": 4}},
        {"bots": ["x"]},
    ):
        assert new_game(server, **{"kind": "wedge", "deck": "starter-en"} | bad).status_code == 400


def test_a_refused_move_changes_nothing_and_a_repeated_roll_draws_no_new_die(server):
    table = Served.opened(server)
    tokens, view = [table.join("Ada"), table.join("Bora")], table.lead("start")
    mover, other = tokens[view["turn"]], tokens[1 - view["turn"]]
    assert (view["phase"], table.view(mover)["actions"]) == ("roll", [{"type": "roll"}])
    assert table.send(other, "roll").json()["code"] == "not_your_turn"
    rolled = table.send(mover, "roll", id="once").json()
    assert table.send(mover, "move", to=0).json()["code"] == "illegal_move"
    assert table.send(other, "move", to=best_move(rolled)).status_code == 409
    assert table.send(table.host, "move", to=best_move(rolled)).status_code == 403
    assert table.ask("POST", "players/", body={"name": "Late"}).status_code == 409
    assert table.send(mover, "roll", id="once").json() == rolled == table.view(mover)
    assert rolled["you"] == rolled["players"][view["turn"]]


def test_the_answer_reaches_no_socket_until_it_is_given_and_then_the_others_rule(server):
    table = Served.opened(server, spoken=True)
    tokens, view = asked(table, "Ada", "Bora")
    with table.socket(tokens[1 - view["turn"]]) as socket:
        question = socket.next("view", phase="question")["view"]["question"]
        assert "answer" not in question
        assert datetime.fromisoformat(question["deadline"]).tzinfo
        table.answer(tokens[view["turn"]], "")
        shown = socket.next("view", phase="ruling")["view"]["question"]
        assert shown["answer"] == answers(server)[question["text"]]
        socket.send(id=1, type="rule", correct=False)
        assert socket.next("view", phase="roll")["view"]["turn"] == 1 - view["turn"]


def test_a_short_game_against_a_computer_ends_with_results_and_a_rematch(server):
    table = Served.opened(server, bots=["easy"])
    tokens = [table.join("Ada")]
    table.send(table.host, "agree", short=True)
    table.send(tokens[0], "difficulty", seat=0, difficulty="easy")

    def her_move():
        view = table.view()
        return view if view["phase"] == "over" or awaited(view) == 0 else None

    table.lead("start")
    while (view := until(her_move))["phase"] != "over":
        assert view["phase"] != "question" or view["question"]["difficulty"] == "easy"
        step(table, tokens, view)
    winner = min(table.results(), key=lambda player: player["place"])
    assert (winner["place"], len(winner["wedges"]), winner["answers"][-1]["correct"]) == (
        1,
        6,
        True,
    )

    reply = server.http("POST", f"/play/{table.code}/rematch/", X_Game_Token=table.host).json()
    again = Served(server, reply["code"], reply["token"])
    view = again.view(again.join("ada"))
    assert (view["rules"]["short"], view["you"]["difficulty"]) == (True, "easy")
    assert [player["computer"] for player in view["players"]] == [None, "easy"]
