from typing import Any, cast

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html
from django.utils.text import Truncator
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from decks import labels
from decks.admin.downloads import exported
from decks.admin.filters import ColourFilter, LanguageFilter
from decks.admin.question_form import QuestionForm
from decks.models import Question, QuestionSet
from decks.publishing import publish
from decks.templatetags.bank import colour_tag


@admin.register(Question)
class QuestionAdmin(admin.ModelAdmin[Question]):
    form = QuestionForm
    fieldsets = [
        (None, {"fields": ["text", "answer", "accept", "note", "seen"]}),
        (_("In the bank"), {"fields": ["category", "difficulty", "language", "status", "decks"]}),
        (_("Judging and options"), {"fields": ["kind", "reject", "distractors", "needs_choices"]}),
        (
            _("Source and upkeep"),
            {
                "classes": ["collapse"],
                "fields": ["source", "author", "licence", "topic", "tags", "review_by"],
            },
        ),
    ]
    list_display = ["question", "answer", "colour", "language_name", "difficulty", "state"]
    list_filter = [ColourFilter, LanguageFilter, "difficulty", "status", "decks"]
    list_per_page = 50
    search_fields = ["folded"]
    search_help_text = _("Finds every word in the question or its answers, whatever the accents.")
    show_facets = admin.ShowFacets.NEVER
    actions = ["publish", "export"]

    def get_fieldsets(self, request: HttpRequest, obj: Question | None = None) -> Any:
        if obj is None or self.has_change_permission(request, obj):
            return self.fieldsets
        # Django can show only the model's own fields read-only.
        return [
            (title, {"fields": [name for name in part["fields"] if name not in ("decks", "seen")]})
            for title, part in super().get_fieldsets(request, obj)
        ]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Question], search_term: str
    ) -> tuple[QuerySet[Question], bool]:
        return cast(QuestionSet, queryset).search(search_term), False

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"language": get_language()} | super().get_changeform_initial_data(request)

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return super().changelist_view(request, {"title": _("Questions")})

    def save_model(self, request: HttpRequest, obj: Question, form: Any, change: bool) -> None:
        if not change:
            obj.created_by = cast(User, request.user)
        obj.save()
        obj.decks.set(form.cleaned_data["decks"])

    @admin.display(description=_("question"), ordering="folded")
    def question(self, question: Question) -> str:
        return Truncator(question.text).chars(200)

    @admin.display(description=_("colour"), ordering="category")
    def colour(self, question: Question) -> str:
        return colour_tag(question.category)

    @admin.display(description=_("language"), ordering="language")
    def language_name(self, question: Question) -> str:
        return labels.language_name(question.language)

    @admin.display(description=_("status"), ordering="status")
    def state(self, question: Question) -> str:
        label = labels.STATUSES[question.status]
        return format_html('<span class="status {}">{}</span>', question.status, label)

    @admin.action(description=_("Publish selected questions"), permissions=["change"])
    def publish(self, request: HttpRequest, questions: QuerySet[Question]) -> None:
        publish_and_tell(request, questions)

    @admin.action(description=_("Export selected questions as JSON"), permissions=["view"])
    def export(self, request: HttpRequest, questions: QuerySet[Question]) -> HttpResponse:
        return exported(questions, "questions")


def publish_and_tell(request: HttpRequest, questions: QuerySet[Question]) -> None:
    published = publish(questions)
    sentence = ngettext(
        "%(count)s question was published.", "%(count)s questions were published.", published.count
    )
    messages.success(request, sentence % {"count": published.count})
    if published.held_back:
        sentence = ngettext(
            "%(count)s question was not: it lacks a colour, or the options that it needs.",
            "%(count)s questions were not: they lack a colour, or the options that they need.",
            published.held_back,
        )
        messages.warning(request, sentence % {"count": published.held_back})
