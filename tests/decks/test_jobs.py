import sys
from contextlib import suppress

import pytest
from django.db import OperationalError
from django.utils import translation

from decks import jobs
from decks.importing import importer, uploads
from decks.models import Batch, Deck, Job
from decks.refusal import Interrupted, Refusal
from tests.support.bank import fresh, member
from tests.support.jobs import cut_off_at_the_end
from tests.support.rest import program_of

pytestmark = pytest.mark.django_db


def count_to(number, *, progress, by):
    progress(1, number)
    if number < 2:
        raise Refusal("Too few.")
    return [f"{translation.get_language()} {6 // (number - 3)}"]


def test_jobs_run_in_their_language_and_a_failure_holds_up_no_other():
    with translation.override("tr"):
        for number in (1, 3, 5):
            jobs.start(count_to, "Counting", "/", by=None, number=number)
    jobs.work_off()
    assert list(Job.objects.order_by("pk").values_list("state", "total", "report")) == [
        ("failed", 1, ["Too few."]),
        ("failed", 3, ["Bu iş başarısız oldu. Nedeni sunucunun günlüğünde."]),
        ("done", 5, ["tr 3"]),
    ]
    assert not jobs.are_waiting()


def test_a_job_whose_process_died_is_taken_up_again():
    jobs.start(count_to, "Counting", "/", by=None, number=5)
    cut_off_at_the_end()
    jobs.work_off()
    again = "This was cut off, and was taken up again by itself."
    assert Job.objects.get(state="done").report == [again, "en 3"]


def stop(how, *, progress, by):
    raise {"dies": SystemExit, "typst": Interrupted, "database": OperationalError}[how]("Gone.")


@pytest.mark.parametrize(
    ("how", "said"),
    [("dies", "cut off before its end"), ("typst", "Gone."), ("database", "This failed.")],
)
def test_a_job_that_is_cut_off_three_times_says_so_and_makes_way(how, said):
    doomed = jobs.start(stop, "Stopping", "/", by=None, how=how)
    behind = jobs.start(count_to, "Counting", "/", by=None, number=5)
    for _runner in range(4):
        with suppress(SystemExit):
            jobs.work_off()
    assert (fresh(doomed).state, fresh(doomed).tries, fresh(behind).state) == ("failed", 3, "done")
    assert said in fresh(doomed).report[0]


def test_an_import_that_is_cut_off_after_its_last_step_is_not_made_twice():
    editor = program_of("Editor")
    started = editor.post("imports/", {"text": "text,answer\nOne?,1\n,2", "deck": "pub"})
    cut_off_at_the_end()
    result = editor.finished(started)["result"]
    assert (result["created"], result["duplicates"], result["deck"]) == (1, 0, "pub")
    assert (len(result["errors"]), Batch.objects.count()) == (1, 1)


def test_nor_is_one_of_the_wizard(monkeypatch):
    by = member("Editor")
    chosen = dict.fromkeys(["language", "category", "publish", "source", "licence", "name"], "")
    upload = uploads.receive([b"text,answer\nOne?,1"], "pub.csv", chosen | {"deck": "new"}, by)
    jobs.start(uploads.bring_in, "Importing", "/", by=by, upload=upload.pk)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(importer, "scan_soon", sys.exit)
        jobs.work_off()
    jobs.work_off()
    assert (Job.objects.get().state, fresh(upload).batch) == ("done", Batch.objects.get())
    assert Deck.objects.count() == 1 and not upload.path.exists()
