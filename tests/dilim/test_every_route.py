"""Every route in the URL list, against every role. `routes.txt` says who gets in."""

import re
from copy import deepcopy
from pathlib import Path

import pytest
from django.db import connection, transaction
from django.test import Client

from accounts.models import User, issue_token
from tests.support.bank import member
from tests.support.routes import address, routes
from tests.support.secrets import SECRET, furnish
from tests.support.table import Table, account

LINES = [line.split() for line in Path(__file__).with_name("routes.txt").read_text().splitlines()]
ADMITTED = {"".join(line[2:]): line[:2] for line in LINES if line and line[0] != "#"}
# These know no accounts, and run beside a game's room. By a game's token: the audience's, a
# player's and the host's statuses.
IN_A_GAME = {
    "api/v1/games/<code>/": ("GET", [200, 200, 200]),
    "api/v1/games/<code>/players/": ("POST", [400, 400, 400]),
    "api/v1/games/<code>/players/<seat>/": ("GET", [403, 200, 200]),
    "api/v1/games/<code>/commands/": ("POST", [403, 400, 400]),
    "api/v1/games/<code>/results/": ("GET", [403, 403, 200]),
}
GROUPS = {"w": "Writer", "h": "Host", "e": "Editor"}
# A read-only token may send these too.
HARMLESS = ("token/", "token/revoke/", "judge/", "exports/", "sessions/", "reset/")


def methods_of(view):
    taken = [m for m in ("put", "patch", "delete") if hasattr(getattr(view, "cls", None), m)]
    return ["GET", "POST", *map(str.upper, taken)]


class Visitor:
    def __init__(self, user, read_only=False):
        self.client = Client()
        self.token = (
            {"Authorization": f"Token {issue_token(user, read_only=read_only)}"} if user else {}
        )
        if user:
            self.client.force_login(user)

    def tries(self, method, path):
        """Whether they got in, and else what they read or wrote all the same. Nothing stays."""
        written, cookies = [], deepcopy(self.client.cookies)

        def note(execute, sql, *rest):
            is_bookkeeping = re.search('django_session|SET "used_on"', sql)
            if sql.startswith(("INSERT", "UPDATE", "DELETE")) and not is_bookkeeping:
                written.append(sql)
            return execute(sql, *rest)

        with transaction.atomic(), connection.execute_wrapper(note):
            headers = self.token if path.startswith("/api/") else {}
            reply = self.client.generic(method, path, headers=headers)
            transaction.set_rollback(True)
        self.client.cookies = cookies
        onward = reply.get("Location", "")
        # Django's admin answers "not found" by a message on its home page.
        is_missing = onward == "/admin/" and path.endswith(("change/", "delete/", "history/"))
        sent_away = is_missing or onward.startswith("/admin/login/")
        body = b"".join(reply.streaming_content) if reply.streaming else reply.content
        is_in = reply.status_code not in (401, 403, 404, 405) and not sent_away
        return reply.status_code, is_in, SECRET.encode() in body, written


def account_of(role, owner):
    if role in GROUPS:
        return member(GROUPS[role])
    return {"s": None, "a": owner, "m": User.objects.create_user("member", is_staff=True)}[role]


def test_the_table_has_every_route_and_no_other():
    assert {route for route, _view in routes()} == ADMITTED.keys() | IN_A_GAME.keys()


@pytest.mark.parametrize("role", "smwhea")
def test_a_role_gets_in_where_the_table_says_and_nowhere_else(admin_user, role):
    parts, visitor, wrong = furnish(admin_user), Visitor(account_of(role, admin_user)), []
    for route, view in routes():
        for method in methods_of(view) if route in ADMITTED else ():
            may = role in ADMITTED[route][method != "GET"]
            if may and method == "POST" and role in ADMITTED[route][0] and "api/" not in route:
                continue  # the same page again
            status, is_in, has_read, written = visitor.tries(method, address(route, parts))
            is_offered = hasattr(getattr(view, "cls", None), method.lower()) or status != 405
            if status >= 500 or (is_in != may and is_offered):
                wrong.append(f"{method} {route} answers {status}")
            if has_read and not (may and role in "hea"):
                wrong.append(f"{method} {route} shows a question")
            if written and not may:
                wrong.append(f"{method} {route} does {written[0]}")
    assert wrong == [], "\n".join(wrong)


def test_a_read_only_token_writes_on_no_route(admin_user):
    parts, visitor = furnish(admin_user), Visitor(admin_user, read_only=True)
    for route, view in routes():
        if route in ADMITTED and route.startswith("api/") and not route.endswith(HARMLESS):
            for method in methods_of(view)[1:]:
                _status, is_in, _has_read, written = visitor.tries(method, address(route, parts))
                assert (is_in, written) == (False, []), (method, route)


def test_in_a_game_its_own_token_counts_and_no_account(server):
    table, signed_in = Table(server), account(server)
    parts = {"": {"code": table.code, "seat": 0}}
    seat = server.http("POST", f"/api/v1/games/{table.code}/players/", {"name": "Ada"}).json()
    for route, (method, statuses) in IN_A_GAME.items():
        replies = [
            server.http(method, address(route, parts), {}, X_Game_Token=t, Authorization=signed_in)
            for t in (None, seat["token"], table.host, "0.forged")
        ]
        assert [reply.status_code for reply in replies] == [*statuses, 401], route
        assert "capital of" not in replies[0].text + replies[1].text
