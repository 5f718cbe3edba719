import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.table import Table


def test_a_revoked_link_is_shut_out_and_the_new_one_has_the_seat(server):
    table = Table(server, seconds=600)
    old, other = table.join("Ayla"), table.join("Bora")
    table.lead("start")
    table.answer(old, "Oslo")
    with table.socket(old) as lost, table.socket(other) as kept:
        lost.next("view")
        assert table.send(table.host, "revoke", seat=0).status_code == 200
        table.lead("pause")
        kept.next("view", paused=True)
        with pytest.raises(ConnectionClosed):
            lost.next("view", paused=True)
    assert table.answer(old, "Rome").status_code == 401
    assert table.ask("GET", "players/0/", old).status_code == 401

    new = table.ask("GET", "players/0/", table.host).json()["token"]
    assert table.view(new)["you"]["answer"]["text"] == "Oslo"
    assert table.ask("GET", "players/0/", new).json()["token"] == new
    assert table.answer(new, "Rome").status_code == 200


def test_an_old_signature_does_not_make_a_later_edition(server):
    table = Table(server)
    old = table.join("Ayla")
    table.send(table.host, "revoke", seat=0)
    assert table.ask("GET", "", old.replace(".", "-1.")).status_code == 401
