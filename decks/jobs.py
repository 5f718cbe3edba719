"""Long work, done outside the request by a process that `serve` starts when there is some."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.utils import translation
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from accounts.models import User
from decks.chunking import Progress
from decks.locks import one_at_a_time
from decks.models import Job, JobState
from decks.models.job import UNFINISHED
from decks.refusal import Refusal


@dataclass(frozen=True)
class Done:
    """The end of work that has a result for programs, beside its sentences."""

    report: list[str]
    result: dict[str, Any]


# Takes `progress`, `by` and its own arguments, which are JSON. Returns sentences for the user.
Work = Callable[..., list[str] | Done]

PROGRESS_SECONDS = 0.25

logger = logging.getLogger(__name__)


def start(work: Work, title: str, onward: str, *, by: User | None, **arguments: Any) -> Job:
    return Job.objects.create(
        work=path_of(work),
        arguments=arguments,
        by=by,
        language=translation.get_language() or "en",
        title=title[:300],
        onward=onward,
    )


def path_of(work: Work) -> str:
    return f"{work.__module__}.{work.__name__}"


def are_waiting() -> bool:
    return Job.objects.filter(state__in=UNFINISHED).exists()


def work_off() -> None:
    """Do the waiting jobs in their order."""
    with one_at_a_time("jobs"):
        # We hold the lock, so whoever was running these is gone.
        for job in Job.objects.filter(state=JobState.RUNNING):
            with translation.override(job.language):
                cut_off = _("This was cut off before its end. Start it again to do the rest.")
                _end(job, JobState.FAILED, [cut_off])
        while waiting := Job.objects.filter(state=JobState.WAITING).order_by("pk").first():
            with translation.override(waiting.language):
                _run(waiting)


def _run(job: Job) -> None:
    Job.objects.filter(pk=job.pk).update(state=JobState.RUNNING)
    try:
        report = import_string(job.work)(progress=_progress_of(job), by=job.by, **job.arguments)
    except Refusal as refusal:
        _end(job, JobState.FAILED, str(refusal).splitlines())
    except Exception:  # the jobs behind it still have to run
        logger.exception("The job %s failed.", job.work)
        _end(job, JobState.FAILED, [_("This failed. The server’s log has the cause.")])
    else:
        done = report if isinstance(report, Done) else Done(report, {})
        _end(job, JobState.DONE, done.report, result=done.result)


def _progress_of(job: Job) -> Progress:
    noted_at = 0.0

    def note(done: int, total: int) -> None:
        nonlocal noted_at
        if time.monotonic() - noted_at >= PROGRESS_SECONDS:
            noted_at = time.monotonic()
            Job.objects.filter(pk=job.pk).update(done=done, total=total)

    return note


def _end(job: Job, state: JobState, report: list[str], **more: Any) -> None:
    Job.objects.filter(pk=job.pk).update(state=state, report=report, arguments={}, **more)
    logger.info("Job %s is %s (%s).", job.pk, state, job.work)
