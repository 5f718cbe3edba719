"""Following a job, and fetching its file."""

from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet
from django.http import FileResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.mixins import ListModelMixin
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse

from api.base.fields import Shape, one_of
from api.base.routes import Route, anybody
from api.errors import Refused
from api.schema.shapes import A_FILE
from decks import jobs, roles
from decks.admin.downloads import streamed
from decks.models import Job, JobState
from decks.shelf import JOB_FILES, new_key


def downloadable(name: str, parts: Iterable[bytes]) -> dict[str, object]:
    """Keeps a job's file, and returns what its result says of it."""
    path = JOB_FILES.keep(new_key(), name, parts)
    return {"key": path.name, "file_name": name, "size": path.stat().st_size}


def _count(about: str) -> serializers.IntegerField:
    return serializers.IntegerField(required=False, help_text=about)


class FaultyRow(Shape):
    line = serializers.IntegerField()
    message = serializers.CharField()


class JobResult(Shape):
    """Empty until the job is done."""

    created = _count("An import’s new questions.")
    updated = _count("Those that it changed, by their uid.")
    duplicates = _count("Rows that it passed over.")
    errors: Any = FaultyRow(many=True, required=False)
    deck = serializers.CharField(required=False, help_text="The slug of the deck that it filled.")
    file_name = serializers.CharField(required=False, help_text="Of an export or a print.")
    size = _count("The file’s, in bytes.")
    questions = _count("Those chosen for an export.")
    cards = _count("Those printed.")


class JobSerializer(Shape):
    id = serializers.IntegerField()
    url = serializers.SerializerMethodField()
    title = serializers.CharField()
    state = one_of(JobState, required=True)
    progress = serializers.SerializerMethodField(help_text="A percentage.")
    report = serializers.ListField(
        child=serializers.CharField(), help_text="Notices, or why it has failed."
    )
    result = JobResult()
    download_url = serializers.SerializerMethodField(help_text="Once there is a file.")
    created_at = serializers.DateTimeField()

    def get_url(self, job: Job) -> str:
        return reverse("api:job", [job.pk], request=self.context["request"])

    def get_progress(self, job: Job) -> int:
        return 100 if job.state == JobState.DONE else min(99, 100 * job.done // (job.total or 1))

    def get_download_url(self, job: Job) -> str | None:
        return f"{self.get_url(job)}download/" if "key" in job.result else None


class JobRoute(Route):
    serializer_class = JobSerializer

    def job(self) -> Job:
        """Only its owner's, unless an editor asks."""
        visible = Job.objects.all() if roles.is_editor(self.user) else self.own_jobs()
        return get_object_or_404(visible.defer("arguments"), pk=self.kwargs["id"])

    def own_jobs(self) -> QuerySet[Job]:
        return Job.objects.filter(by=self.user)

    def started(self, work: jobs.Work, title: str, **arguments: Any) -> Response:
        job = jobs.start(work, title, reverse("admin:index"), by=self.user, **arguments)
        shown = JobSerializer(job, context=self.get_serializer_context()).data
        return Response(shown, 202, headers={"Location": shown["url"]})


class Jobs(ListModelMixin, JobRoute):
    roles = {"get": anybody}

    def get_queryset(self) -> QuerySet[Job]:
        return self.own_jobs().defer("arguments").order_by("-pk")

    def get(self, request: Request) -> Response:
        """List your jobs, the latest first."""
        return self.list(request)


class OneJob(JobRoute):
    roles = {"get": anybody}

    def get(self, request: Request, id: int) -> Response:
        """Get a job.

        Ask again until its `state` is `done` or `failed`.
        """
        return Response(self.get_serializer(self.job()).data)


class Download(JobRoute):
    roles = {"get": anybody}

    @extend_schema(responses=A_FILE)
    def get(self, request: Request, id: int) -> FileResponse:
        """Get a job’s file, for a week."""
        result = self.job().result
        try:
            file = JOB_FILES.path_of(result["key"]).open("rb")
        except (KeyError, FileNotFoundError):
            problem = _("This job has no file: not yet, not at all, or not any more.")
            raise Refused(404, "no_file", problem) from None
        return streamed(request._request, file, result["file_name"])
