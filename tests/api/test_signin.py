import pytest

from accounts.limit import Limit
from accounts.models import Token, token_holder
from api import signin


def sign_in(client, password):
    body = {"username": "admin", "password": password}
    return client.post("/api/v1/token/", body, content_type="application/json")


def test_a_token_is_stored_hashed_and_ends_with_its_account(client, admin_user):
    key = sign_in(client, "password").json()["token"]
    assert token_holder(key) == admin_user
    assert key not in str(Token.objects.values().get())
    admin_user.is_active = False
    admin_user.save()
    assert token_holder(key) is None


@pytest.mark.parametrize(("name", "status"), [("admin", 200), ("ad%00min", 400)])
def test_a_form_will_do_as_well_as_json(client, admin_user, name, status):
    body = f"username={name}&password=password"
    reply = client.post("/api/v1/token/", body, "application/x-www-form-urlencoded")
    assert reply.status_code == status


def test_wrong_passwords_are_slowed(client, admin_user, monkeypatch):
    monkeypatch.setattr(signin, "WRONG_PASSWORDS", Limit(burst=2, rate=0.001))
    replies = [sign_in(client, password) for password in ("a", "b", "password")]
    assert [reply.status_code for reply in replies] == [400, 400, 429]
    assert int(replies[-1]["Retry-After"]) > 0
