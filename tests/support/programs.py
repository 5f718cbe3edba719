"""Programs that some tests need beside Python."""

import os

import pytest


def missing(reason):
    """Skips the test on a developer's machine. In CI, which installs them all, it is a failure."""
    if os.environ.get("DILIM_TEST_NEEDS_ALL"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)
