"""Drawing 50 questions from 2,000 and from 200,000: `python -m benchmarks.drawing`."""

import json
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

from benchmarks.harness import databases, on_new_site
from benchmarks.made_up import Writer

SIZES = (2_000, 200_000)
AMOUNT = 50
REPEATS = 15
LEFT = 3 * AMOUNT  # what a token has not had yet, late in its life
CASES: dict[str, dict[str, Any]] = {
    "No token": {},
    "A new token": {"token": "new"},
    f"A token with {LEFT} left": {"token": "late"},
    "One category": {"category": 22},
    "One category and difficulty": {"category": 22, "difficulty": "hard"},
    "A deck of 400, scattered": {"deck": "few"},
}


def fill(count: int) -> None:
    """One public deck holds them all. Two in three are English and published."""
    from django.db import connection

    from decks.importing import ImportOptions, import_questions
    from decks.models import Deck, Question

    file = json.dumps(list(Writer(1).rows(count))).encode()
    import_questions(file, "made-up.json", ImportOptions(Deck(slug="all", public=True)))
    ids = list(Question.objects.order_by("pk").values_list("pk", flat=True))
    Deck.objects.create(slug="few", public=True).questions.set(ids[:: count // 400])
    if connection.vendor == "postgresql":  # as it does by itself within a minute
        connection.cursor().execute("VACUUM ANALYZE")


def late_memory() -> bytes:
    """Of a token that has really drawn nearly all, in draws of the usual size at the end."""
    from api.opentdb.answers import matching
    from api.opentdb.parameters import Parameters
    from decks.drawing import draw, open_session
    from decks.models import DrawSession

    pile, token = matching(Parameters({})), open_session()
    left = pile.values("pk").distinct().count()
    while left > LEFT:
        count = min(left - LEFT, max(AMOUNT, left // 100))
        left -= len(draw(pile, count, token=token))
    return bytes(DrawSession.objects.get(token=token).memory)


def milliseconds(work: Callable[[], int]) -> float:
    start = time.perf_counter()
    assert work() == AMOUNT
    return 1000 * (time.perf_counter() - start)


def time_case(asked: dict[str, Any], late: bytes) -> tuple[float, float]:
    """The medians of the whole request, and of `order_by("?")` alone on the same filter."""
    from django.test import Client

    from api.opentdb.answers import matching
    from api.opentdb.parameters import Parameters
    from decks.models import DrawSession

    client, ours, sorting = Client(), [], []
    pile = matching(Parameters({name: str(value) for name, value in asked.items()}))
    query = asked | {"amount": AMOUNT} | ({"token": "0" * 64} if "token" in asked else {})

    def request() -> int:
        return len(client.get("/opentdb/api.php", query).json()["results"])

    for repeat in range(REPEATS):
        DrawSession("0" * 64, memory=late if asked.get("token") == "late" else b"").save()
        ours.append(milliseconds(request))
        if repeat % 5 == 0:
            sorting.append(milliseconds(lambda: len(pile.order_by("?")[:AMOUNT])))
    return statistics.median(ours), statistics.median(sorting)


def measure(count: int) -> dict[str, tuple[float, float]]:
    fill(count)
    late = late_memory()
    return {name: time_case(asked, late) for name, asked in CASES.items()}


def main() -> None:
    print('| Database | Draw | ms at 2,000 | ms at 200,000 | Ratio | order_by("?"), ms | Gain |')
    for database, new in databases():
        if sys.argv[1:] not in ([], [database]):
            continue
        small, large = (on_new_site(new(), measure, size) for size in SIZES)
        for case, (ms, _) in small.items():
            more, sorting = large[case]
            figures = (
                f"{ms:.1f} | {more:.1f} | {more / ms:.1f} | {sorting:.0f} | {sorting / more:.0f}×"
            )
            print(f"| {database} | {case} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
