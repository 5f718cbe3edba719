import os
import shutil
import subprocess

import pytest

from decks.printing import pdf
from tests.support.shared import ROOT
from tests.support.site import PASSWORD, PATIENCE
from tests.support.table import account


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl: apt-get install curl")
@pytest.mark.slow
def test_the_tour_does_what_it_says_and_clears_up(server, tmp_path):
    environment = os.environ | {"PASSWORD": PASSWORD, "no_proxy": "*"}
    command = [ROOT / "examples" / "curl_tour.sh", server.url]
    done = subprocess.run(
        command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=3 * PATIENCE
    )
    assert done.returncode == 0, done.stderr
    published, stale, *rest = (
        line for line in done.stdout.splitlines() if line and line[1:2] != "."
    )
    assert (published, rest) == ("published", ["5", "1", "accept", "1", "1", "0", "done"])
    assert '"code":"changed"' in stale
    assert pdf.page_count((tmp_path / "cards.pdf").read_bytes()) == 2
    left = server.http("GET", "/api/v1/decks/?search=tour", Authorization=account(server))
    assert left.json()["count"] == 0
