import pytest
from django.test import Client

from tests.support.bank import staff
from tests.support.forms import client_of

SNOW = {"question": "Who wrote Snow?", "answer": "Orhan Pamuk", "given": "pamuk", "unknown": 1}


@pytest.fixture
def post(db):
    client = client_of(staff())
    return lambda body, **headers: client.post(
        "/api/v1/judge/", SNOW | body, "application/json", headers=headers
    )


def test_an_answer_is_judged_by_the_rules_given(post):
    reason = "The surname is enough."
    assert post({}).json() == {
        "verdict": "accept",
        "guess": True,
        "reason": reason,
        "code": "surname",
    }
    assert post({"rules": {"surname": False}}).json()["verdict"] == "reject"


def test_the_reason_is_in_the_readers_language_or_else_the_questions(post):
    assert "oyadı" in post({"language": "tr"}).json()["reason"]
    assert "oyadı" in post({}, accept_language="tr").json()["reason"]
    assert "surname" in post({"language": "tr"}, accept_language="en").json()["reason"]


@pytest.mark.parametrize("given", ["", "\x00\x07", "x" * 100_000], ids=["empty", "control", "long"])
def test_any_text_gets_a_verdict(post, given):
    assert post({"given": given}).json()["verdict"] == "reject"


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({"given": 5}, "given"),
        ({"kind": "animal"}, "kind"),
        ({"accept": "Pamuk"}, "accept"),
        ({"rules": {"number_tolerance": -1}}, "number_tolerance"),
    ],
)
def test_a_malformed_body_is_told_its_field(post, body, named):
    refused = post(body)
    assert refused.status_code == 400 and named in refused.json()["detail"]


def test_it_needs_an_account(db):
    assert Client().post("/api/v1/judge/", SNOW, "application/json").status_code == 401
