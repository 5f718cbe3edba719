import pytest
from django.utils import translation

from decks import jobs
from decks.models import Job
from decks.refusal import Refusal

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


def test_a_job_whose_process_died_says_so():
    jobs.start(count_to, "Counting", "/", by=None, number=5)
    Job.objects.update(state="running")
    jobs.work_off()
    assert "cut off" in Job.objects.get(state="failed").report[0]
