"""A real server with an https address, and the headers that a proxy would send it."""

import re
import signal

import pytest
from websockets.exceptions import InvalidStatus

from tests.support import stored
from tests.support.site import CLIENT, PASSWORD, PATIENCE, Site, until
from tests.support.table import Table, account

pytestmark = pytest.mark.slow

NAME = "quiz.example.org"
SITE = f"https://{NAME}"
OTHER = "x.example.org"
HSTS = "Strict-Transport-Security"


@pytest.fixture(scope="module")
def public(tmp_path_factory, template):
    """With no setting but its address."""
    with Site(tmp_path_factory.mktemp("public")).copy_of(template) as site:
        site.environment |= {"DILIM_URL": SITE, "FORWARDED_ALLOW_IPS": "*"}
        yield site.serve()


def sign_in(site, **headers):
    """By the form. The client's own jar would keep secure cookies from plain HTTP."""
    url = f"{site.url}/admin/login/"
    token = CLIENT.get(url, headers=headers).cookies["csrftoken"]
    form = {"username": "admin", "password": PASSWORD, "csrfmiddlewaretoken": token}
    reply = CLIENT.post(url, data=form, headers=headers | {"Cookie": f"csrftoken={token}"})
    CLIENT.cookies.clear()
    return reply


@pytest.mark.parametrize("key", ["", "the owner's own key, " * 3])
def test_djangos_checks_for_deployment_find_nothing(site, key):
    site.environment |= {"DILIM_URL": SITE, "DILIM_SECRET_KEY": key}
    said = site.output_of("check", "--deploy", "--fail-level", "WARNING")
    assert "no issues (0 silenced)" in said


@pytest.mark.parametrize("host", [NAME, "127.0.0.1:8000"])
def test_a_proxy_needs_no_setting_whichever_host_it_passes_on(public, host):
    reply = sign_in(public, Host=host, Origin=SITE)
    assert (reply.status_code, reply.headers["Location"]) == (302, "/admin/")
    assert ["Secure" in each for each in reply.headers.get_list("Set-Cookie")] == [True, True]


def test_links_and_hsts_are_for_the_sites_name_and_loopback_stays_plain(public):
    path, key = "/api/v1/questions/?page_size=1", account(public)
    named = public.http("GET", path, Authorization=key, Host=NAME)
    assert named.json()["next"].startswith(f"{SITE}/") and "max-age=" in named.headers[HSTS]
    local = public.http("GET", path, Authorization=key)
    assert local.json()["next"].startswith(f"{public.url}/") and HSTS not in local.headers
    assert public.http("GET", "/healthz").status_code == 200
    assert sign_in(public, Origin=public.url).headers["Location"] == "/admin/"


def test_every_way_in_checks_the_host_and_a_socket_its_origin(public):
    table = Table(public)
    for path in ("/", "/static/dilim/mark.svg", f"/api/v1/games/{table.code}/"):
        statuses = [public.http("GET", path, Host=each).status_code for each in (NAME, "", OTHER)]
        assert statuses == [200, 200, 400]
    for origin in (None, SITE, public.url):
        with table.socket(origin=origin) as socket:
            assert socket.next("view")["view"]["phase"] == "lobby"
    with pytest.raises(InvalidStatus, match="403"), table.socket(origin="https://x.example.org"):
        pass


def test_a_forwarded_address_is_not_believed_unasked(public):
    wrong = {"username": "admin", "password": "wrong"}
    public.http("POST", "/api/v1/token/", wrong, X_Forwarded_For="203.0.113.7")
    assert "Failed sign-in from 127.0.0.1, for the account admin." in public.log
    assert public.log.count("DILIM_TRUSTED_PROXIES") == 1


def test_the_log_tells_what_happened_and_holds_no_secret(stocked):
    risky = {"DILIM_SECRET_KEY": "a-weak-key", "DILIM_DEBUG": "on", "DILIM_ACCESS_LOG": "on"}
    stocked.environment |= {"DILIM_URL": SITE} | risky
    secrets = [PASSWORD, "a-weak-key", *use_every_secret(stocked.serve())]
    stocked.process.send_signal(signal.SIGTERM)
    stocked.process.wait(PATIENCE)

    log = stocked.log
    assert [each for each in secrets if each in log + stocked.output] == []
    for news in (
        r"DILIM_SECRET_KEY is weak",
        r"DILIM_DEBUG is ignored",
        rf"INFO \[{stocked.process.pid}\] Started Dilim \d",
        r"Signed in: admin from 127",
        r"Failed sign-in from 127.0.0.1, for no account",
        r"Game \w+ \(quiz\) was opened by admin",
        r"Job \d+ is done",
        r"GET /opentdb/api.php 200",
        r"Internal Server Error: GET /reader/<key>/\n  Traceback",
        r"the host 'x.example.org'",
        r"Stopped\.",
    ):
        assert re.search(news, log), log
    assert log.count("the host") < 40 and not re.search("^Forged", log, re.MULTILINE)


def use_every_secret(site):
    table = Table(site)
    seat = table.join("Ayla")
    with table.socket(seat) as socket:
        socket.next("view")
    site.http("POST", "/api/v1/token/", {"username": PASSWORD, "password": "\nForged"})
    site.http("POST", "/api/v1/exports/", {"format": "csv"}, Authorization=account(site))
    until(lambda: "is done" in site.log)
    session = site.http("GET", "/opentdb/api_token.php?command=request").json()["token"]
    site.http("GET", f"/opentdb/api.php?amount=1&token={session}")
    site.http("POST", f"/api/v1/public/sessions/{session}/reset/")
    for _ in range(60):
        site.http("GET", "/%0AForged", Host="x.example.org")
    key = "Zx9-kQ_mT4vB7nLp"
    stored.query(site, "ALTER TABLE games_reader RENAME COLUMN name TO lost")
    broken = site.http("GET", f"/reader/{key}/")
    assert broken.status_code == 500 and "Traceback" not in broken.text
    site.http("GET", f"/contribute/{key}")
    return [account(site).split()[1], table.host, seat, session, key]


def test_a_laptops_terminal_stays_calm(stocked):
    table = Table(stocked.serve())
    table.join("Ayla")
    stocked.http("GET", "/nowhere/")
    assert not re.search("INFO|WARNING|ERROR", stocked.log)
