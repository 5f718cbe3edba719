import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, PROJECTOR, flaws_of, sign_in, take_seat
from tests.support.table import Table

pytestmark = pytest.mark.slow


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
