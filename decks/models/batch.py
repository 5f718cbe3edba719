from pathlib import Path

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from decks.shelf import UPLOADS
from decks.terms import LONGEST_ANSWER, LONGEST_NAME


class Batch(models.Model):
    """The record of one import. Its questions are hidden until it has finished."""

    file_name = models.CharField(_("file"), max_length=255)
    format = models.CharField(_("format"), max_length=20)
    source = models.CharField(_("source"), max_length=LONGEST_ANSWER, default="")
    licence = models.CharField(_("licence"), max_length=LONGEST_NAME, default="")
    deck = models.ForeignKey(
        "decks.Deck", models.SET_NULL, null=True, related_name="+", verbose_name=_("deck")
    )
    by = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        verbose_name=_("imported by"),
    )
    finished_at = models.DateTimeField(_("finished"), null=True, db_index=True)
    undone_at = models.DateTimeField(_("undone"), null=True)
    created = models.PositiveIntegerField(_("new"), default=0)
    updated = models.PositiveIntegerField(_("updated"), default=0)
    duplicates = models.PositiveIntegerField(_("already in the bank"), default=0)
    # [{"line", "message"}] and sentences, worded in the language of whoever imported the file.
    errors = models.JSONField(default=list)
    notices = models.JSONField(default=list)
    faulty_rows = models.JSONField(default=list)  # for each error, [heading, cell] pairs
    # For undoing: the stored questions that it put into its deck, and whether it made the deck.
    joined = models.JSONField(default=list)
    made_deck = models.BooleanField(default=False)

    class Meta:
        verbose_name = _("import")
        verbose_name_plural = _("imports")

    def __str__(self) -> str:
        return self.file_name


class Upload(models.Model):
    """A file on its way through the import wizard."""

    file_name = models.CharField(max_length=255)
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    choices = models.JSONField(default=dict)  # what the editor has said so far
    survey = models.JSONField(default=dict)  # what an import would do
    batch = models.ForeignKey(Batch, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return self.file_name

    @property
    def path(self) -> Path:
        return UPLOADS.path_of(str(self.pk))


class KnownCategory(models.Model):
    """The colour that an editor once chose for a file's own category."""

    name = models.CharField(primary_key=True, max_length=LONGEST_NAME)  # by `vocabulary.key`
    colour = models.CharField(max_length=20)

    def __str__(self) -> str:
        return self.name
