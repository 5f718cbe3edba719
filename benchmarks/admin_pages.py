"""The admin's pages at 2,000 and at 200,000 questions: `python -m benchmarks.admin_pages`."""

from datetime import date

from benchmarks import banks
from benchmarks.banks import LARGE, SMALL
from benchmarks.harness import cost_of, databases, middle, on_new_site
from benchmarks.made_up import Writer
from benchmarks.report import aim, heading, row
from benchmarks.sizes import sized

REPEATS = sized(9, tiny=1)
LIST = "/admin/decks/question/"


def fill(count: int) -> None:
    """One deck holds them all. A tenth are translations, a twentieth dated or in a pair."""
    from decks.models import Pair, Question, Translation

    banks.fill(count)
    Question.objects.filter(pk__lte=count // 20).update(review_by=date(2020, 1, 1))
    Translation.objects.bulk_create(
        Translation(question_id=n, source_id=n + 1, wording={}, stale=n % 100 == 1)
        for n in range(1, count - 10, 10)
    )
    pairs = (
        Pair(first_id=n, second_id=n + 1, likeness="reworded") for n in range(1, count - 40, 40)
    )
    Pair.objects.bulk_create(pairs, ignore_conflicts=True)
    banks.settle()


def measure(count: int) -> dict[str, tuple[int, float]]:
    """The queries and the median milliseconds of each page."""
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
        "The list": lambda: client.get(LIST),
        "The list of a deck": lambda: client.get(LIST, {"decks__id__exact": 1}),
        "The list, sorted by text": lambda: client.get(LIST, {"o": 1}),
        "A search for a common word": lambda: client.get(LIST, {"q": "which"}),
        "A search for two rare words": lambda: client.get(LIST, {"q": f"{words[900]} {words[90]}"}),
        "The first page": lambda: client.get("/admin/"),
        "The hint of similar questions": lambda: client.post("/admin/decks/hints/", typed),
    }
    found = {}
    for name, ask in pages.items():
        with CaptureQueriesContext(connection) as queries:
            assert ask().status_code == 200, name
        found[name] = len(queries), 1000 * middle(cost_of(ask) for _ in range(REPEATS)).seconds
    return found


def main() -> None:
    found = {
        database: [on_new_site(new(), measure, size) for size in (SMALL, LARGE)]
        for database, new in databases()
    }
    heading(f"Milliseconds at {SMALL:,} → {LARGE:,} questions", *found, "Queries", "Aim")
    for page in found["SQLite"][0]:
        pairs = [(*small[page], *large[page]) for small, large in found.values()]
        times = [f"{ms:.0f} → {more_ms:.0f}" for _, ms, _, more_ms in pairs]
        is_met = all(more <= few and (b < 300 or b <= 3 * a) for few, a, more, b in pairs)
        queries = f"{pairs[0][0]} → {pairs[0][2]}"
        row(page, *times, queries, aim("3 times, or 300", is_met=is_met))


if __name__ == "__main__":
    main()
