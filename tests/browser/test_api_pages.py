import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, flaws_of, sign_in

pytestmark = pytest.mark.slow


def test_a_token_is_made_and_a_route_is_tried_without_the_internet(server, devices):
    page = devices.open(server, "/admin/accounts/token/add/", PHONE)
    sign_in(page)
    page.get_by_label("Name").fill("The pub’s screen")
    page.get_by_role("button", name="Make the token").click()
    expect(page.locator(".key")).to_be_visible()
    assert flaws_of(page) == []

    hosts = set()
    page.on("request", lambda request: hosts.add(request.url.split("/")[2]))
    page.goto("/api/v1/docs/")
    page.locator("#operations-tag-judge").click()
    page.get_by_text("Judge an answer").click()
    page.locator("textarea").fill('{"answer": "Paris", "given": "paris"}')
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"verdict": "accept"')
    assert flaws_of(page) == []
    assert hosts == {page.url.split("/")[2]}
