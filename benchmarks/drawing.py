"""Drawing 50 questions from 2,000 and from 200,000: `python -m benchmarks.drawing`."""

import time
from collections.abc import Callable
from concurrent.futures import Executor
from functools import cache
from itertools import islice
from statistics import median
from typing import Any

from benchmarks.harness import databases, new_site
from benchmarks.made_up import Writer

SMALL, LARGE = 2_000, 200_000
AMOUNT = 50
REPEATS = 21
LEFT = 3 * AMOUNT  # what a token has not had yet, late in its life
NEW, LATE = "0" * 64, "1" * 64
CASES = {
    "No token": {},
    "A new token": {"token": NEW},
    f"A token with {LEFT} left": {"token": LATE},
    "One category": {"category": "22"},
    "One category and difficulty": {"category": "22", "difficulty": "hard"},
    "A deck of 400 among them": {"deck": "few"},
}


def fill(count: int) -> None:
    """One public deck holds them all. Two in three are English and published."""
    from django.db import connection
    from django.utils import timezone

    from decks import deriving
    from decks.importing.inserting import Inserter
    from decks.models import Batch, Deck, Question

    inserter = Inserter(Batch.objects.create(finished_at=timezone.now()))
    rows = Writer(1).rows(count)
    while chunk := list(islice(rows, 20_000)):
        searchable = deriving.for_search
        inserter.insert([q | searchable(q["language"], q["text"], q["answer"], ()) for q in chunk])
    for slug, step in {"all": 1, "few": count // 400}.items():
        connection.cursor().execute(
            "INSERT INTO decks_deck_questions (deck_id, question_id) "
            "SELECT %s, id FROM decks_question WHERE id %% %s = 0",
            [Deck.objects.create(slug=slug, public=True).pk, step],
        )
    assert Question.objects.count() == count
    if connection.vendor == "postgresql":  # as it does by itself within a minute
        connection.cursor().execute("VACUUM ANALYZE")
    late_memory()


def pile_of(asked: dict[str, str]) -> Any:
    from api.opentdb.answers import matching
    from api.opentdb.parameters import Parameters

    return matching(Parameters(asked))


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


def compare(small: Executor, large: Executor, asked: dict[str, str]) -> str:
    """They take turns, so that whatever else the machine does slows all alike."""
    few, many, sorted_ = [], [], []
    for repeat in range(REPEATS):
        few.append(small.submit(request, asked).result())
        many.append(large.submit(request, asked).result())
        if repeat % 7 == 3:
            sorted_.append(large.submit(sorting, asked).result())
    ms, more, slow = median(few), median(many), median(sorted_)
    return f"{ms:.1f} | {more:.1f} | {more / ms:.1f} | {slow:.0f} | {slow / more:.1f}×"


def main() -> None:
    print('| Database | Draw | ms at 2,000 | ms at 200,000 | Ratio | order_by("?"), ms | Gain |')
    for database, new in databases():
        with new_site(new()) as small, new_site(new()) as large:
            small.submit(fill, SMALL).result()
            large.submit(fill, LARGE).result()
            for case, asked in CASES.items():
                print(f"| {database} | {case} | {compare(small, large, asked)} |", flush=True)


if __name__ == "__main__":
    main()
