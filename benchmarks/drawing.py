"""Drawing 50 questions from 2,000 and from 200,000: `python -m benchmarks.drawing`."""

import time
from collections.abc import Callable
from concurrent.futures import Executor
from functools import cache
from statistics import median
from typing import Any

from benchmarks import banks
from benchmarks.banks import LARGE, SMALL
from benchmarks.harness import databases, new_site
from benchmarks.report import at_least, at_most, heading, row
from benchmarks.sizes import sized

AMOUNT = 50
REPEATS = sized(21, tiny=4)
LEFT = 3 * AMOUNT  # what a token has not had yet, late in its life
NEW, LATE = "0" * 64, "1" * 64
# Drawing reads none of these, and they would only slow down the peer.
UNUSED = ("checks", "text_key", "answer_key", "text_order", "answer_order")
CASES = {
    "No token": {},
    "A new token": {"token": NEW},
    f"A token that has had all but {LEFT}": {"token": LATE},
    "One category": {"category": "22"},
    "One category and difficulty": {"category": "22", "difficulty": "hard"},
    "A deck of 400 among them": {"deck": "few"},
}


def fill(count: int) -> None:
    """One public deck holds them all. Two in three are English and published."""
    banks.fill(count, without=UNUSED)
    banks.add_deck("few", every=count // 400)
    banks.settle()
    late_memory()


def pile_of(asked: dict[str, str]) -> Any:
    from api.opentdb.answers import matching
    from api.opentdb.parameters import Parameters
    from api.opentdb.questions import served

    return served(matching(Parameters(asked)))


@cache
def late_memory() -> bytes:
    """Of a token that has really drawn nearly all, the last thousands at the usual size."""
    from decks.drawing import draw, open_session
    from decks.models import DrawSession

    pile, token = pile_of({}), open_session()
    left = pile.values("pk").distinct().count()
    while left > LEFT:
        left -= len(draw(pile, min(left - LEFT, max(AMOUNT, min(left // 10, 2000))), token=token))
    return bytes(DrawSession.objects.get(token=token).memory)


@cache
def client() -> Any:
    from django.test import Client

    return Client()


def milliseconds(work: Callable[[], Any]) -> float:
    start = time.perf_counter()
    assert len(work()) == AMOUNT
    return 1000 * (time.perf_counter() - start)


def request(asked: dict[str, str]) -> float:
    """All of it: middleware, drawing, storing the token's memory, and the JSON."""
    from decks.models import DrawSession

    DrawSession(NEW).save()
    DrawSession(LATE, memory=late_memory()).save()
    query = asked | {"amount": AMOUNT}
    return milliseconds(lambda: client().get("/opentdb/api.php", query).json()["results"])


def sorting(asked: dict[str, str]) -> float:
    """The query alone, on the same filter and without a token."""
    pile = pile_of(asked)
    return milliseconds(lambda: pile.order_by("?")[:AMOUNT])


def compare(small: Executor, large: Executor, asked: dict[str, str]) -> list[float]:
    """They take turns, so that whatever else the machine does slows all alike."""
    few, many, sorted_ = [], [], []
    for repeat in range(REPEATS):
        few.append(small.submit(request, asked).result())
        many.append(large.submit(request, asked).result())
        if repeat % 7 == 3:
            sorted_.append(large.submit(sorting, asked).result())
    return [median(few), median(many), median(sorted_)]


def measure(new: Callable[[], str]) -> dict[str, list[float]]:
    with new_site(new()) as small, new_site(new()) as large:
        small.submit(fill, SMALL).result()
        large.submit(fill, LARGE).result()
        return {case: compare(small, large, asked) for case, asked in CASES.items()}


def main() -> None:
    found = {database: measure(new) for database, new in databases()}
    titles = (title for each in found for title in (each, "Sorting", "Gain"))
    heading(f"Milliseconds at {SMALL:,} → {LARGE:,}", *titles, "Aim: growth", "Aim: gain")
    for case in CASES:
        cells, growths, gains = [], [], []
        for few, many, sorted_ in (each[case] for each in found.values()):
            cells += [f"{few:.1f} → {many:.1f}", f"{sorted_:.0f}", f"{sorted_ / many:.1f}×"]
            growths.append(many / few)
            gains.append(sorted_ / many)
        row(case, *cells, at_most(2, *growths, unit="×"), at_least(10, *gains, unit="×"))


if __name__ == "__main__":
    main()
