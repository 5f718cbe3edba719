from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def shared(name):
    """Other people's data lies beside the checkout, never in it."""
    path = ROOT.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"needs ../shared/{name}")
    return path
