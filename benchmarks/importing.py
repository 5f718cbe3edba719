"""Importing a CSV, beside django-import-export: `python -m benchmarks.importing`.

The peer writes to the same table with `use_bulk`, and fills the same two columns for search. It
does not look for duplicates, and is spared its row-by-row difference.
"""

import csv
import resource
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.harness import databases, on_new_site
from benchmarks.made_up import Writer

SIZES = (10_000, 100_000)
COLUMNS = ["text", "answer", "distractors", "category", "difficulty", "language", "status"]


class Cost(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float


def write_file(path: Path, count: int) -> None:
    with path.open("w", newline="") as file:
        sheet = csv.DictWriter(file, COLUMNS)
        sheet.writeheader()
        sheet.writerows(
            row | {"distractors": "|".join(row["distractors"])} for row in Writer(1).rows(count)
        )


def cost_of(work: Callable[[], object]) -> Cost:
    start, cpu = time.perf_counter(), time.process_time()
    work()
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return Cost(time.perf_counter() - start, time.process_time() - cpu, megabytes)


def dilim(path: Path, count: int) -> tuple[Cost, Cost]:
    """The import, and what it leaves to the background: warnings, order and likeness."""
    from decks.chunking import unwatched
    from decks.editing.catching_up import catch_up
    from decks.importing import ImportOptions, import_questions
    from decks.models import Question

    cost = cost_of(lambda: import_questions(path.read_bytes(), path.name, ImportOptions()))
    assert Question.objects.count() == count
    return cost, cost_of(lambda: catch_up(unwatched))


def peer(path: Path, count: int) -> Cost:
    import tablib
    from import_export import fields, resources, widgets

    from decks.deriving import for_search
    from decks.models import Question

    class Resource(resources.ModelResource):
        distractors = fields.Field("distractors", "distractors", widgets.SimpleArrayWidget("|"))

        class Meta:
            model, fields = Question, COLUMNS
            use_bulk = skip_diff = force_init_instance = True
            import_id_fields = ()

        def before_save_instance(self, q: Question, row: Any, **kwargs: Any) -> None:
            vars(q).update(for_search(q.language, q.text, q.answer, q.accept))

    def work() -> None:
        Resource().import_data(tablib.Dataset().load(path.read_text(), "csv"), raise_errors=True)

    cost = cost_of(work)
    assert Question.objects.count() == count
    return cost


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        files = {size: Path(folder, f"{size}.csv") for size in SIZES}
        for size, path in files.items():
            write_file(path, size)
        for database, new in databases():
            (small, _), (large, later) = (on_new_site(new(), dilim, files[n], n) for n in SIZES)
            count = SIZES[-1]
            theirs = on_new_site(new(), peer, files[count], count)
            ratio = large.cpu / small.cpu
            print(f"{database}: CPU {small.cpu:.2f} s and {large.cpu:.2f} s, {ratio:.1f} times")
            for name, cost in [("Dilim", large), ("django-import-export", theirs)]:
                print(f"  {name}: {count / cost.seconds:.0f} rows/s, {cost.megabytes:.0f} MB")
            print(f"  {theirs.seconds / large.seconds:.1f} times as fast")
            print(f"  then in the background: {later.seconds:.1f} s", flush=True)


if __name__ == "__main__":
    main()
