import asyncio

import pytest
from websockets.exceptions import ConnectionClosed

from api.outlets import MOST_UNSENT, Outbox
from tests.support.table import Table


def test_an_answer_is_acknowledged_and_is_news_for_the_host_alone(server):
    table = Table(server)
    token = table.join("Ayla")
    with table.socket(token) as phone, table.socket() as screen, table.socket(table.host) as desk:
        assert phone.next("view")["view"]["you"]["seat"] == 0
        assert screen.next("view")["view"]["you"] is None
        desk.send(id="go", type="start")
        (action,) = phone.next("you")["actions"]
        phone.send(**action, id="a1", text="Oslo")
        assert phone.next("ack")["id"] == "a1"
        while not desk.next("view")["view"]["players"][0]["answered"]:
            pass
        right = table.right_answer()
        table.lead("close")
        screen.next("view", phase="review"), phone.next("view", phase="review")
        assert right not in str(screen.heard + phone.heard)
        table.lead("next")
        assert screen.next("view", phase="reveal")["view"]["question"]["answer"] == right
    stages = [m["view"]["phase"] for m in screen.heard if m["view"]["phase"] != "lobby"]
    assert stages == ["question", "review", "reveal"]


def test_the_question_closes_by_the_servers_clock_with_no_host_there(server):
    table = Table(server, seconds=5)
    with table.socket(table.join("Ayla")) as phone:
        table.lead("start")
        phone.next("view", phase="review")
        phone.send(id="late", type="answer", question=1, text="Lima")
        refusal = phone.next("refused")
    assert (refusal["id"], refusal["code"]) == ("late", "too_late")


def test_any_viewer_may_ping_but_not_without_end(server):
    with Table(server).socket() as screen:
        for _ in range(100):
            screen.send(type="ping")
        assert screen.next("pong") == {"type": "pong"}
        assert screen.next("refused")["code"] == "throttled"


def test_a_malformed_message_is_refused_and_the_socket_stays(server):
    table = Table(server)
    with table.socket(table.host) as desk:
        for message in ["{", "[]", b"\xff", '{"id": {}, "type": "start"}', '{"id": 1e999}']:
            desk.raw.send(message)
            assert desk.next("refused")["detail"]
        desk.send(id=7, type="start")
        assert desk.next("ack")["id"] == 7


def test_a_foreign_token_and_an_oversized_message_end_the_socket(server):
    table = Table(server)
    with table.socket(Table(server).host) as stranger, pytest.raises(ConnectionClosed) as closed:
        stranger.next("view")
    assert (stranger.heard[0]["code"], closed.value.rcvd.code) == ("unknown_token", 4401)
    with table.socket() as screen, pytest.raises(ConnectionClosed) as closed:
        screen.send(text="x" * 17_000)
        screen.next("refused")
    assert closed.value.rcvd.code == 1009


def test_a_flood_from_one_seat_is_slowed_and_the_others_play_on(server):
    table = Table(server)
    ayla, bora = table.join("Ayla"), table.join("Bora")
    table.lead("start")
    with table.socket(ayla) as phone:
        for number in range(200):
            phone.send(id=number, type="answer", question=1, text="Oslo")
        assert phone.next("refused")["code"] == "throttled"
    assert table.answer(bora, "Lima").status_code == 200


def test_a_client_that_stops_reading_is_dropped():
    async def stall():
        dropped = []
        outbox = Outbox(lambda message: asyncio.Future(), lambda: dropped.append(True))
        for _ in range(MOST_UNSENT + 10):
            outbox.put(b"view")
            await asyncio.sleep(0)
        return dropped

    assert asyncio.run(stall()) == [True]
