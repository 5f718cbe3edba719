from django.conf import settings
from django.db import models


class JobState(models.TextChoices):
    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"


UNFINISHED = (JobState.WAITING, JobState.RUNNING)


class Job(models.Model):
    """A piece of long work, and how far it has got."""

    work = models.CharField(max_length=200)  # a function, by its dotted path
    arguments = models.JSONField(default=dict)
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    language = models.CharField(max_length=12, default="en")  # of its title and its report
    title = models.CharField(max_length=300)
    onward = models.TextField(blank=True)  # the address of the page that shows its result

    state = models.CharField(max_length=10, choices=JobState, default=JobState.WAITING.value)
    tries = models.PositiveSmallIntegerField(default=0)  # more than one after it was cut off
    began_at = models.DateTimeField(null=True)  # the first try
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)
    report = models.JSONField(default=list)  # sentences
    result = models.JSONField(default=dict)  # for programs
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        indexes = [models.Index(name="jobs_by_state", fields=["state"])]

    def __str__(self) -> str:
        return self.title

    @property
    def is_over(self) -> bool:
        return self.state not in UNFINISHED
