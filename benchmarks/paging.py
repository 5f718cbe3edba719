"""The first and the last page of the API's listing: `python -m benchmarks.paging`."""

import statistics
import time

from benchmarks import banks
from benchmarks.banks import LARGE
from benchmarks.harness import databases, on_new_site
from benchmarks.report import at_most, heading, row
from benchmarks.sizes import sized

PAGE_SIZE, REPEATS = 50, sized(5, tiny=1)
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

    banks.fill(LARGE)
    banks.settle()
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
    found = {database: on_new_site(new(), measure) for database, new in databases()}
    heading("Listing", *(t for each in found for t in (f"{each}: first, ms", "Last")), "Aim")
    for name in LISTINGS:
        cells, ratios = [], []
        for first, by_number, by_link in (each[name] for each in found.values()):
            cells += [f"{first:.0f}", f"{by_number / first:.1f} / {by_link / first:.1f}"]
            ratios += [by_number / first, by_link / first]
        row(name, *cells, at_most(3, *ratios))


if __name__ == "__main__":
    main()
