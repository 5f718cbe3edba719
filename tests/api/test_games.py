import json

import pytest

from tests.support.site import CLIENT, until
from tests.support.table import Table, new_game


def test_a_quiz_is_played_to_its_end(server):
    table = Table(server, questions=3)
    ayla, bora = table.join("Ayla"), table.join("=SUM(A1)")
    table.lead("start")
    for _ in range(3):
        table.answer(ayla, table.right_answer().upper()), table.answer(bora, "Rome")
        view = table.lead("close", "next", "next")
    assert (view["kind"], view["phase"], view["actions"]) == ("quiz", "over", [])
    results = table.results()
    assert [(p["name"], p["score"]) for p in results] == [("Ayla", 3), ("=SUM(A1)", 0)]
    assert {answer["text"] for answer in results[0]["answers"]} == {"PARIS", "LIMA", "NAIROBI"}
    assert results[1]["answers"][0] == {"question": 1, "text": "Rome", "correct": False}


def test_a_used_id_succeeds_and_changes_nothing_but_only_for_its_sender(server):
    table = Table(server)
    ayla, bora = table.join("Ayla"), table.join("Bora")
    table.lead("start")
    first, again = (table.answer(ayla, text, id=1).json() for text in ("Oslo", "Rome"))
    assert again == first
    assert table.answer(bora, "Rome", id=1).json()["you"]["answer"]["text"] == "Rome"


def test_a_taken_name_is_refused_unless_it_is_the_same_phone_asking_again(server):
    table, mine = Table(server), {"name": "Ayla", "key": "k" * 16}
    first, again = (table.ask("POST", "players/", body=mine) for _ in range(2))
    assert (first.status_code, again.json()) == (201, first.json())
    taken = table.ask("POST", "players/", body={"name": " AYLA "}, Accept_Language="tr")
    assert taken.status_code == 409
    assert taken.json() == {"code": "name_taken", "detail": "Bu ad alınmış. Başka bir ad seçin."}


@pytest.mark.parametrize("name", ["", " \u200b ", "x" * 41, 7, None, "a\0", "\ud800"], ids=ascii)
def test_a_bad_name_gets_400(server, name):
    body = json.dumps({"name": name}).encode()
    assert Table(server).ask("POST", "players/", body=body).status_code == 400


def test_tokens_and_roles(server):
    table, other = Table(server), Table(server)
    ayla = table.join("Ayla")
    for forged in (other.host, "0.00", "host", ayla.replace("0.", "1.", 1)):
        assert table.ask("GET", "", forged).status_code == 401
    assert table.send(ayla, "start").status_code == table.send(None, "start").status_code == 403
    assert table.ask("GET", "results/", ayla).status_code == 403
    assert table.send(table.host, "next").status_code == 409
    assert server.http("GET", "/api/v1/games/BBBBBB/").status_code == 404


@pytest.mark.parametrize(
    "body",
    [
        {"id": "a", "type": "answer", "question": 1, "text": "x" * 501},
        {"id": "a", "type": "answer", "question": "one", "text": "x"},
        {"id": "a", "type": "answer"},
        {"id": "a", "type": "time_up"},
        {"type": "answer", "question": 1, "text": "x"},
        [],
        b"{",
        b"",
        b'{"a":' * 50_000,
    ],
    ids=lambda body: str(body)[:40],
)
def test_a_malformed_command_gets_400(server, body):
    table = Table(server)
    ayla = table.join("Ayla")
    table.lead("start")
    reply = table.ask("POST", "commands/", ayla, body)
    assert (reply.status_code, set(reply.json())) == (400, {"code", "detail"})


def test_a_request_of_the_wrong_kind_or_size_is_refused(server):
    table = Table(server)
    address, token = f"{server.url}/api/v1/games/{table.code}/commands/", table.host
    replies = [
        table.ask("GET", "commands/", token),
        table.ask("POST", "commands/", token, b" " * 2_700_000),
        CLIENT.post(address, data={"id": 1, "type": "start"}, headers={"X-Game-Token": token}),
    ]
    assert [reply.status_code for reply in replies] == [405, 413, 415]
    assert all(set(reply.json()) == {"code", "detail"} for reply in replies)
    assert replies[0].headers["X-Content-Type-Options"] == "nosniff"


def test_whoever_guesses_at_codes_learns_nothing_and_disturbs_nobody(server):
    table, guesser = Table(server), {"X_Forwarded_For": "127.0.0.2"}  # as a proxy would tell it
    ayla = table.join("Ayla")

    def guess(path, method="GET", **headers):
        return server.http(method, path, **guesser, **headers)

    def is_shut_out_of(path, **headers):
        """Two more guesses are allowed each second, so each try first uses those up."""
        while guess("/api/v1/games/BBBBBB/").status_code == 404 and next(guesses):
            pass
        return guess(path, **headers).status_code == 429

    guesses = iter(range(1, 2000))
    until(lambda: is_shut_out_of(f"/api/v1/games/{table.code}/"))
    until(lambda: is_shut_out_of(f"/api/v1/games/{table.code}/", X_Game_Token="0.00"))
    until(lambda: is_shut_out_of(f"/play/{table.code}/"))
    assert table.ask("GET", "", ayla, **guesser).status_code == 200
    assert table.ask("POST", "players/", body={"name": "Bora"}).status_code == 201
    for method, route in [("POST", "rematch/"), ("GET", "media/questions/a.png")]:
        real, unreal = (guess(f"/play/{code}/{route}", method) for code in (table.code, "BBBBBB"))
        assert real.status_code == unreal.status_code


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"deck": "nowhere"}, "deck"),
        ({"kind": "chess"}, "kind"),
        ({"bots": ["hard"]}, "bots"),
        ({"rules": {"seconds": 4}}, "seconds"),
        ({"rules": {"seconds": 601}}, "seconds"),
        ({"rules": {"surname": "yes"}}, "surname"),
        ({"rules": {"questions": 0}}, "questions"),
        ({"rules": {"questions": 4}}, "only 3 published"),
    ],
)
def test_a_bad_new_game_names_the_field(server, fields, named):
    reply = new_game(server, **fields)
    assert reply.status_code == 400 and named in reply.json()["detail"]


def test_a_game_with_a_deck_needs_an_account(server):
    body = {"kind": "quiz", "deck": "capitals"}
    for token in (None, "Token wrong"):
        assert server.http("POST", "/api/v1/games/", body, Authorization=token).status_code == 401
