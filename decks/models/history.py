"""What happened to a question. Both tables outlive it, so that it can be brought back."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from decks.models.question import Question


class Act(models.TextChoices):
    EDITED = "edited", _("changed it")
    COMMENTED = "commented", _("commented")
    IMPORTED = "imported", _("changed it by an import")
    MERGED = "merged", _("merged a duplicate into it")
    RESTORED = "restored", _("restored it")
    DELETED = "deleted", _("deleted it")


class Change(models.Model):
    """Holds only the fields that changed. An earlier version is found by undoing the later changes,
    so a question needs no entry until it is first changed, and an import writes none for new ones.
    """

    question = models.ForeignKey(
        Question, models.DO_NOTHING, db_constraint=False, related_name="changes"
    )
    revision = models.PositiveIntegerField()  # the question's, afterwards
    act = models.CharField(max_length=10, choices=Act)
    # A name, since an account may be deleted. Empty for a command.
    by = models.CharField(max_length=150, blank=True)
    at = models.DateTimeField(default=timezone.now)
    before = models.JSONField(default=dict)
    after = models.JSONField(default=dict)
    comment = models.TextField(blank=True)
    batch = models.ForeignKey("decks.Batch", models.SET_NULL, null=True, related_name="changes")

    class Meta:
        indexes = [
            models.Index(name="comments", fields=["question"], condition=Q(comment__gt="")),
        ]

    def __str__(self) -> str:
        return f"{self.by} {self.get_act_display()}"


class DeletedQuestion(models.Model):
    id = models.BigIntegerField(primary_key=True)  # the question's, which is never given again
    uid = models.CharField(max_length=64)
    version = models.JSONField()
    ties = models.JSONField()  # its revision, origin, decks, cards and translations
    created_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    merged_into = models.BigIntegerField(null=True, db_index=True)
    by = models.CharField(max_length=150, blank=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return str(self.version["text"])
