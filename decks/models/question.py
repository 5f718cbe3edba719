import hashlib
import uuid
from typing import Any, Self

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from decks import labels
from decks.folding import fold
from decks.models.batch import Batch
from decks.terms import LONGEST_ANSWER, LONGEST_NAME, LONGEST_TEXT, LONGEST_UID, Difficulty, Status

# SQLite refuses a condition of a thousand parts, and nobody searches for more words than this.
MOST_SEARCH_WORDS = 100
# Options are in alphabetical order, but nobody says "false or true".
SAID_FIRST = ("true", "yes")
LACKS_ITS_OPTIONS = Q(needs_choices=True, distractors=[])


def new_uid() -> str:
    return str(uuid.uuid4())


def fingerprint(language: str, text: str, answer: str) -> str:
    """Equal for two questions exactly when they are duplicates."""
    folded = "\n".join([language, fold(text), fold(answer)])
    return hashlib.blake2b(folded.encode(), digest_size=16).hexdigest()


class QuestionSet(models.QuerySet["Question"]):
    def playable(self) -> Self:
        """Published, and not left without the options that it needs."""
        return self.filter(status=Status.PUBLISHED).exclude(LACKS_ITS_OPTIONS)

    def search(self, query: str) -> Self:
        """Every word of the query, in any order, in the text or the answers."""
        words = [word.strip("\"'?!.,;:()") or word for word in fold(query).split()]
        return self.filter(*(Q(folded__contains=word) for word in words[:MOST_SEARCH_WORDS]))


class InTheBank(models.Manager["Question"]):
    def get_queryset(self) -> models.QuerySet["Question"]:
        return super().get_queryset().exclude(batch__in=Batch.objects.filter(finished_at=None))


class Question(models.Model):
    uid = models.CharField(max_length=LONGEST_UID, unique=True, default=new_uid, editable=False)
    text = models.TextField(_("question"), max_length=LONGEST_TEXT)
    answer = models.CharField(_("answer"), max_length=LONGEST_ANSWER)
    accept = models.JSONField(_("also accept"), default=list, blank=True)
    reject = models.JSONField(_("never accept"), default=list, blank=True)
    distractors = models.JSONField(_("wrong options"), default=list, blank=True)
    needs_choices = models.BooleanField(
        _("needs its options"),
        default=False,
        help_text=_("For “Which of these…”: it is played and printed with its options."),
    )
    kind = models.CharField(
        _("kind of answer"),
        max_length=10,
        choices=labels.choices(labels.KINDS),
        blank=True,
        help_text=_("Left empty, the judge works it out."),
    )
    note = models.TextField(
        _("note"), max_length=LONGEST_TEXT, blank=True, help_text=_("Read out with the answer.")
    )
    media = models.FileField(_("picture or sound"), upload_to="questions", blank=True)

    category = models.CharField(
        _("colour"), max_length=20, choices=labels.choices(labels.CATEGORIES), blank=True
    )
    language = models.CharField(_("language"), max_length=12, default="en")
    difficulty = models.CharField(
        _("difficulty"),
        max_length=10,
        choices=labels.choices(labels.DIFFICULTIES),
        default=Difficulty.MEDIUM.value,
    )
    status = models.CharField(
        _("status"),
        max_length=10,
        choices=labels.choices(labels.STATUSES),
        default=Status.DRAFT.value,
    )
    topic = models.CharField(
        _("topic"),
        max_length=LONGEST_NAME,
        blank=True,
        help_text=_("Its category in the file that it came from."),
    )
    tags = models.JSONField(_("tags"), default=list, blank=True)
    review_by = models.DateField(
        _("check again by"), null=True, blank=True, help_text=_("For facts that change.")
    )

    source = models.CharField(_("source"), max_length=LONGEST_ANSWER, blank=True)
    author = models.CharField(_("author"), max_length=LONGEST_NAME, blank=True)
    licence = models.CharField(_("licence"), max_length=LONGEST_NAME, blank=True)

    revision = models.PositiveIntegerField(default=1, editable=False)
    batch = models.ForeignKey(
        Batch, models.SET_NULL, null=True, editable=False, related_name="questions"
    )
    created_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, editable=False, related_name="+"
    )
    created_at = models.DateTimeField(_("created"), auto_now_add=True)
    updated_at = models.DateTimeField(_("changed"), auto_now=True)

    # Derived by `refold`.
    folded = models.TextField(editable=False)
    fingerprint = models.CharField(max_length=32, db_index=True, editable=False)

    objects = InTheBank.from_queryset(QuestionSet)()
    with_unfinished = models.Manager["Question"]()

    class Meta:
        verbose_name = _("question")
        verbose_name_plural = _("questions")
        # Covers the colour-by-difficulty table and the list's filters.
        indexes = [models.Index(fields=["language", "category", "difficulty", "status", "batch"])]
        constraints = [
            models.CheckConstraint(
                name="published_has_a_colour",
                condition=~Q(status=Status.PUBLISHED.value, category=""),
                violation_error_message=_("Choose a colour before you publish the question."),
            )
        ]

    def __str__(self) -> str:
        return Truncator(self.text).chars(80)

    def save(self, **options: Any) -> None:
        self.refold()
        if not self._state.adding:
            self.revision += 1
        super().save(**options)

    def refold(self) -> None:
        self.folded = fold(" ".join([self.text, self.answer, *self.accept]))
        self.fingerprint = fingerprint(self.language, self.text, self.answer)

    def clean(self) -> None:
        if self.needs_choices and not self.distractors and self.status == Status.PUBLISHED:
            message = _("This question needs its options: give at least one wrong option.")
            raise ValidationError({"distractors": message})

    @property
    def choices(self) -> list[str]:
        """The options to show, in an order that does not tell the right one."""
        options = {self.answer, *self.distractors} if self.needs_choices else set()
        return sorted(options, key=lambda text: (fold(text) not in SAID_FIRST, fold(text), text))
