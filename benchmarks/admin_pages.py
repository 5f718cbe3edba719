"""The admin's pages at 2,000 and at 200,000 questions: `python -m benchmarks.admin_pages`."""

import json
import statistics
import time
from datetime import date

from benchmarks.harness import databases, on_new_site
from benchmarks.made_up import Writer

SIZES = (2_000, 200_000)
REPEATS = 9
LIST = "/admin/decks/question/"


def fill(count: int) -> None:
    """One deck holds them all. A tenth are translations, a twentieth dated or in a pair."""
    from django.db import connection

    from decks.chunking import unwatched
    from decks.editing.catching_up import catch_up
    from decks.importing import ImportOptions, import_questions
    from decks.models import Deck, Pair, Question, Translation

    file = json.dumps(list(Writer(1).rows(count))).encode()
    import_questions(file, "made-up.json", ImportOptions(Deck(name="All", slug="all")))
    catch_up(unwatched)
    Question.objects.filter(pk__lte=count // 20).update(review_by=date(2020, 1, 1))
    Translation.objects.bulk_create(
        Translation(question_id=n, source_id=n + 1, wording={}, stale=n % 100 == 1)
        for n in range(1, count - 10, 10)
    )
    pairs = (
        Pair(first_id=n, second_id=n + 1, likeness="reworded") for n in range(1, count - 40, 40)
    )
    Pair.objects.bulk_create(pairs, ignore_conflicts=True)
    if connection.vendor == "postgresql":  # as it does by itself within a minute
        connection.cursor().execute("VACUUM ANALYZE")


def measure(count: int) -> dict[str, tuple[float, int]]:
    """The median milliseconds and the queries of each page."""
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from accounts.models import User

    fill(count)
    client, words = Client(), Writer(1).words
    client.force_login(User.objects.create_superuser("editor"))
    common = f"Who wrote the {words[0]} {words[1]} called {words[2].title()}?"
    typed = {"text": common, "answer": "True", "language": "en"}
    pages = {
        "List": lambda: client.get(LIST),
        "List of a deck": lambda: client.get(LIST, {"decks__id__exact": 1}),
        "List, sorted by text": lambda: client.get(LIST, {"o": 1}),
        "Search, a common word": lambda: client.get(LIST, {"q": "which"}),
        "Search, two rare words": lambda: client.get(LIST, {"q": f"{words[900]} {words[90]}"}),
        "Home": lambda: client.get("/admin/"),
        "Similar-question hint": lambda: client.post("/admin/decks/hints/", typed),
    }
    found = {}
    for name, ask in pages.items():
        with CaptureQueriesContext(connection) as queries:
            assert ask().status_code == 200, name
        asked, seconds = len(queries), []
        for _ in range(REPEATS):
            start = time.perf_counter()
            ask()
            seconds.append(time.perf_counter() - start)
        found[name] = (1000 * statistics.median(seconds), asked)
    return found


def main() -> None:
    print("| Database | Page | ms at 2,000 | ms at 200,000 | Ratio | Queries |")
    for database, new in databases():
        small, large = (on_new_site(new(), measure, size) for size in SIZES)
        for page, (ms, queries) in small.items():
            more_ms, more_queries = large[page]
            figures = f"{ms:.0f} | {more_ms:.0f} | {more_ms / ms:.1f} | {queries}, {more_queries}"
            print(f"| {database} | {page} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
