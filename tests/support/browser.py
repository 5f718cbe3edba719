"""Chromium, as the people at a quiz have it."""

import os
import shutil
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.site import PASSWORD

NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
# Under any name but localhost, plain HTTP is not a secure context: that is what a pub has.
HOST = "pub.test"
PHONE, LAPTOP, PROJECTOR = (360, 740), (1280, 800), (1920, 1080)
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

expect.set_options(timeout=15_000)


@contextmanager
def chromium():
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=CHROMIUM, args=[rules, "--no-proxy-server"]
        )


class Devices:
    """Each device has its own cookies and storage. What their pages log as errors is kept."""

    def __init__(self, browser):
        self.browser, self.errors = browser, []

    def open(self, site, path, size, locale="en-GB", **options):
        context = self.browser.new_context(
            base_url=f"http://{HOST}:{site.port}",
            viewport={"width": size[0], "height": size[1]},
            locale=locale,
            **options,
        )
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)
        page.goto(path)
        return page

    def _note(self, message):
        # A refused request or a lost socket is the page's to handle; a missing file is a fault.
        refused = "status of 4" in message.text and "/static/" not in message.location["url"]
        if message.type == "error" and not refused and "WebSocket connection" not in message.text:
            self.errors.append(message.text)


def sign_in(page, name="admin"):
    page.locator("#id_username").fill(name)
    page.locator("#id_password").fill(PASSWORD)
    with page.expect_navigation():
        page.locator("#id_password").press("Enter")
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def take_seat(page, name):
    page.locator("#name").fill(name)
    page.locator("#name").press("Enter")
    expect(part(page, "name")).to_have_text(name)
    return page


def type_answer(page, text):
    page.locator("#answer").fill(text)
    page.locator("#answer").press("Enter")
    expect(part(page, "receipt")).to_contain_text(f"“{text}”.")


def part(page, name):
    return page.locator(f'[data-part="{name}"]')


def flaws_of(page):
    """What axe finds at WCAG 2.2 AA, and whether the page scrolls sideways."""
    found = Axe().run(page, options={"runOnly": WCAG, "resultTypes": ["violations"]})
    flaws = [f"{v['id']}: {n['html']}" for v in found.response["violations"] for n in v["nodes"]]
    too_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return flaws + ["wider than the window"] * too_wide
