import pytest

from tests.support import browser
from tests.support.programs import missing


# Playwright keeps an event loop running, in which Django's own tests may not run.
@pytest.fixture(scope="module")
def chromium():
    if not browser.CHROMIUM:
        missing("needs Chromium: apt-get install chromium, or set CHROMIUM to its path")
    with browser.chromium() as launched:
        yield launched


@pytest.fixture
def devices(chromium):
    devices = browser.Devices(chromium)
    yield devices
    for context in chromium.contexts:
        context.close()
    assert devices.errors == []
