"""Long work, done outside the request by a process that `serve` starts when there is some."""

import logging
import time
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import OperationalError
from django.utils import timezone, translation
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from accounts.models import User
from decks.chunking import Progress
from decks.locks import one_at_a_time
from decks.models import Job, JobState
from decks.models.job import UNFINISHED
from decks.refusal import Interrupted, Refusal


@dataclass(frozen=True)
class Done:
    """The end of work that has a result for programs, beside its sentences."""

    report: list[str]
    result: dict[str, Any]


# Takes `progress`, `by` and its own arguments, which are JSON. Returns sentences for the user.
# It must be safe to repeat, wherever it was cut off.
Work = Callable[..., list[str] | Done]

PROGRESS_SECONDS = 0.25
# A job may itself be what kills its process, as by its hunger for memory.
MOST_TRIES = 3

logger = logging.getLogger(__name__)
_running: ContextVar[Job] = ContextVar("running")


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
    """Do the unfinished jobs in their order."""
    with one_at_a_time("jobs"):
        # We hold the lock, so whoever was running one of these is gone.
        while job := Job.objects.filter(state__in=UNFINISHED).order_by("pk").first():
            with translation.override(job.language):
                if job.tries < MOST_TRIES:
                    _try(job)
                else:
                    cut_off = _("This was cut off before its end. Start it again to do the rest.")
                    _end(job, JobState.FAILED, [cut_off])


def first_began() -> datetime | None:
    """For work that is being taken up again: when its first try began. Otherwise None."""
    job = _running.get(None)
    return job.began_at if job and job.tries > 1 else None


def note(**arguments: Any) -> None:
    """Should the running job be cut off, its next try gets these arguments too."""
    if job := _running.get(None):
        Job.objects.filter(pk=job.pk).update(arguments=job.arguments | arguments)


def _try(job: Job) -> None:
    """Where the database is gone, not even a failure can be stored, and the job stays running."""
    job.state, job.tries, job.done = JobState.RUNNING, job.tries + 1, 0
    job.began_at = job.began_at or timezone.now()
    job.save(update_fields=["state", "tries", "done", "began_at"])
    try:
        done = _work_of(job)
    except Exception as error:  # noqa: BLE001 (the jobs behind it still have to run)
        _fail(job, error)
    else:
        again = [_("This was cut off, and was taken up again by itself.")] if job.tries > 1 else []
        _end(job, JobState.DONE, [*again, *done.report], result=done.result)


def _work_of(job: Job) -> Done:
    token = _running.set(job)
    try:
        report = import_string(job.work)(progress=_progress_of(job), by=job.by, **job.arguments)
    finally:
        _running.reset(token)
    return report if isinstance(report, Done) else Done(report, {})


def _fail(job: Job, error: Exception) -> None:
    if isinstance(error, Interrupted | OperationalError) and job.tries < MOST_TRIES:
        logger.warning("The job %s was cut off: %s", job.pk, str(error).partition("\n")[0])
    elif isinstance(error, Refusal):
        _end(job, JobState.FAILED, str(error).splitlines())
    else:
        _end(job, JobState.FAILED, [_("This failed. The server’s log has the cause.")])
        logger.error("The job %s failed.", job.work, exc_info=error)


def _progress_of(job: Job) -> Progress:
    noted_at = 0.0

    def show(done: int, total: int) -> None:
        nonlocal noted_at
        if time.monotonic() - noted_at >= PROGRESS_SECONDS:
            noted_at = time.monotonic()
            Job.objects.filter(pk=job.pk).update(done=done, total=total)

    return show


def _end(job: Job, state: JobState, report: list[str], **more: Any) -> None:
    Job.objects.filter(pk=job.pk).update(state=state, report=report, arguments={}, **more)
    logger.info("Job %s is %s (%s).", job.pk, state, job.work)
