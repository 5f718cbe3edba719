"""The first and the last page of the API's listing: `python -m benchmarks.paging`."""

import statistics
import time

from benchmarks.admin_pages import fill
from benchmarks.harness import databases, on_new_site

SIZE, PAGE_SIZE, REPEATS = 200_000, 50, 5
LISTINGS = {
    "All": "",
    "A deck": "deck=all",
    "By colour and language": "category=arts&language=en",
    "Sorted by text": "ordering=text",
    "A search": "search=which",
}


def measure() -> dict[str, list[float]]:
    """The median milliseconds of the first page, and of the last by number and by link."""
    from django.test import Client

    from accounts.models import User, issue_token

    fill(SIZE)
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
