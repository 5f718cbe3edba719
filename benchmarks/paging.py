"""The first and the last page of the API's listing: `python -m benchmarks.paging`."""

import json
import statistics
import time

from benchmarks.harness import databases, on_new_site
from benchmarks.made_up import Writer

WRITTEN, COPIES, PAGE_SIZE, REPEATS = 2_000, 100, 50, 5
LISTINGS = {
    "All": "",
    "A deck": "deck=all",
    "By colour and language": "category=arts&language=en",
    "Sorted by text": "ordering=text",
    "A search": "search=which",
}


def fill() -> None:
    """One deck of 200,000 questions. Most are copies, which the database makes quickly."""
    from django.db import connection

    from decks.importing import ImportOptions, import_questions
    from decks.models import Deck, Question

    file = json.dumps(list(Writer(1).rows(WRITTEN))).encode()
    import_questions(file, "made-up.json", ImportOptions(Deck(name="All", slug="all")))
    last = Question.objects.latest("pk").pk
    same = ", ".join(f'"{f.column}"' for f in Question._meta.fields if f.name not in ("id", "uid"))
    with connection.cursor() as cursor:
        for copy in range(1, COPIES):
            cursor.execute(
                f"INSERT INTO decks_question (uid, {same}) "
                f"SELECT uid || '-{copy}', {same} FROM decks_question WHERE id <= {last}"
            )
        cursor.execute(
            "INSERT INTO decks_deck_questions (deck_id, question_id) "
            f"SELECT {Deck.objects.get().pk}, id FROM decks_question WHERE id > {last}"
        )
        if connection.vendor == "postgresql":  # as it does by itself within a minute
            cursor.execute("VACUUM ANALYZE")


def measure() -> dict[str, list[float]]:
    """The median milliseconds of the first page, and of the last by number and by link."""
    from django.test import Client

    from accounts.models import User, issue_token

    fill()
    key = issue_token(User.objects.create_superuser("editor"))
    client, found = Client(headers={"Authorization": f"Token {key}"}), {}
    for name, query in LISTINGS.items():
        first = f"/api/v1/questions/?{query}"
        pages = client.get(first).json()["count"] // PAGE_SIZE  # the last that is full
        addresses = [first, f"{first}&page={pages}"]
        addresses.append(client.get(f"{first}&page={pages - 1}").json()["next"])
        seconds: list[list[float]] = [[], [], []]
        for _ in range(REPEATS):
            for address, own in zip(addresses, seconds, strict=True):
                start = time.perf_counter()
                reply = client.get(address)
                own.append(time.perf_counter() - start)
                assert len(reply.json()["results"]) == PAGE_SIZE, address
        found[name] = [1000 * statistics.median(own) for own in seconds]
    return found


def main() -> None:
    print("| Database | Listing | First page, ms | Last by number | Last by link |")
    for database, new in databases():
        for name, (first, *lasts) in on_new_site(new(), measure).items():
            ratios = " | ".join(f"{last / first:.1f}×" for last in lasts)
            print(f"| {database} | {name} | {first:.0f} | {ratios} |", flush=True)


if __name__ == "__main__":
    main()
