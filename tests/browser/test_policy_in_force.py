from tests.support.browser import PHONE
from tests.support.site import until

INJECT = """document.body.insertAdjacentHTML(
  "beforeend", '<img src="data:," onerror="window.ran = true">'
)"""


def test_injected_script_does_not_run_and_would_fail_any_test(devices, server):
    page = devices.open(server, "/", PHONE)
    page.evaluate(INJECT)
    until(lambda: page.title() and any("policy: script-src" in each for each in devices.errors))
    assert page.evaluate("window.ran") is None
    devices.errors.clear()
