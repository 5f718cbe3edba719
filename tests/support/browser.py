"""Chromium, as the people at a quiz have it."""

import os
import shutil
from contextlib import contextmanager
from urllib.parse import parse_qs, urlsplit

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect, sync_playwright

from tests.support.site import PASSWORD, PATIENCE

# The shell is Chromium without its windows, and takes a third less CPU.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CHROMIUM = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
# Under any name but localhost, plain HTTP is not a secure context: that is what a pub has.
HOST = "pub.test"
PHONE, LAPTOP, PROJECTOR = (360, 740), (1280, 800), (1920, 1080)
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
FLAWS = """async runOnly => {
  for (const motion of document.getAnimations()) {
    if (motion.effect.getComputedTiming().endTime < Infinity) motion.finish();
  }
  const preload = { assets: ["media"] }; // axe would copy stylesheets in, against the policy
  const options = { runOnly, preload, resultTypes: ["violations"], selectors: false };
  const { violations } = await axe.run(options);
  const flaws = violations.flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.html}`));
  const fits = document.documentElement.scrollWidth <= innerWidth;
  return fits ? flaws : [...flaws, "wider than the window"];
}"""
# Without a graphics card, and without an address bar for each device, it takes half the CPU.
# This list replaces Playwright's own, so its last two lines repeat what matters of that.
UNUSED = (
    "InitialWebUI,PreloadTopChromeWebUI,RenderDocument,WebUIOmniboxAimPopup,WebUIOmniboxPopup,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,Translate"
)
FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-gpu",
    f"--disable-features={UNUSED}",
]
# Chromium logs most violations itself, but not an eval whose error the script catches.
WATCH_POLICY = """addEventListener("securitypolicyviolation", event => console.error(
  `Against the policy: ${event.violatedDirective} ${event.blockedURI} in ${event.sourceFile}`
))"""
SESSIONS = {}

expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)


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
        context.set_default_timeout(PATIENCE * 1000)
        context.add_init_script(WATCH_POLICY)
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
    """By the form, and on that server again by the same session: a password's hash is slow."""
    address = urlsplit(page.url)
    if session := SESSIONS.get((address.port, name)):
        page.context.add_cookies(session)
        page.goto(parse_qs(address.query).get("next", ["/admin/"])[0])
    if urlsplit(page.url).path == address.path:
        page.locator("#id_username").fill(name)
        page.locator("#id_password").fill(PASSWORD)
        with page.expect_navigation():
            page.locator("#id_password").press("Enter")
        cookies = page.context.cookies()
        SESSIONS[address.port, name] = [each for each in cookies if each["name"] == "sessionid"]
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
    """What axe finds at WCAG 2.2 AA, and whether the page scrolls sideways.

    Motion is skipped to its end first, or sizes and colours would depend on the machine's speed.
    """
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(FLAWS, WCAG)
