"""Figures, printed as the tables of docs/performance.md."""

import sys
from pathlib import Path

SHARED = Path(__file__).parents[2] / "shared"  # others' data, which is not part of Dilim
SKIPPED = 77  # an exit status


def heading(*titles: object) -> None:
    print()
    row(*titles)
    row(*["---"] * len(titles))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def aim(wording: str, *, is_met: bool) -> str:
    return wording if is_met else f"{wording}, missed"


def at_most(most: float, *figures: float, unit: str = "") -> str:
    return aim(f"{most:g}{unit}", is_met=max(figures) <= most)


def at_least(least: float, *figures: float, unit: str = "") -> str:
    return aim(f"{least:g}{unit}", is_met=min(figures) >= least)


def skip_without(path: Path) -> None:
    if not path.exists():
        print(f"Skipped: it needs {path}.")
        sys.exit(SKIPPED)
