import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, PROJECTOR, flaws_of, sign_in, take_seat
from tests.support.table import Table

pytestmark = pytest.mark.slow

PAGES = [
    "/",
    "/play/BBBBBB/",
    "/nowhere/",
    "/host/",
    "/admin/",
    "/admin/decks/question/?q=capital",
    "/admin/decks/question/1/change/",
    "/admin/decks/question/1/translate/",
    "/admin/decks/write/",
    "/admin/decks/deleted/",
    "/admin/decks/deck/",
    "/admin/decks/deck/2/cards/?gaps",
    "/admin/decks/deck/2/cards/1/arts/",
    "/admin/decks/deck/1/change/",
    "/admin/decks/batch/",
    "/admin/decks/batch/add/",
    "/admin/decks/batch/1/change/",
    "/admin/accounts/user/add/",
    "/admin/password_change/",
]


@pytest.mark.parametrize(("size", "language"), [(LAPTOP, "en"), (PHONE, "tr")])
def test_pages_pass_axe_and_fit(server, devices, size, language):
    page = devices.open(server, "/admin/", size, language)
    assert flaws_of(page) == []
    sign_in(page)
    for address in PAGES:
        page.goto(address)
        expect(page.locator("html")).to_have_attribute("lang", language)
        expect(page.get_by_role("button", name="Türkçe")).to_be_visible()
        assert flaws_of(page) == [], address


def test_each_phase_of_a_quiz_passes_axe_and_fits(server, devices):
    table = Table(server, questions=1, seconds=120)
    phone = devices.open(server, f"/play/{table.code}/", PHONE)
    assert flaws_of(phone) == []
    pages = [
        take_seat(phone, "W" * 40),
        devices.open(server, f"/screen/{table.code}/", PROJECTOR),
        sign_in(devices.open(server, f"/host/{table.code}/", PHONE)),
    ]
    other = table.join("Bora")
    for command in ("start", "close", "next", "next", None):
        phase = table.view()["phase"]
        if phase == "question":
            table.answer(other, f"Maybe {table.right_answer()}")
        for page in pages:
            expect(page.locator("[data-phase]")).to_have_attribute("data-phase", phase)
            assert flaws_of(page) == [], (page.url, phase)
        if command:
            table.lead(command)
