"""The question list gains a column from play. It is added here, since `decks` knows no games."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.db.models import OrderBy, OuterRef, Subquery, Sum
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from decks.admin.questions import QuestionAdmin
from decks.models import Question
from games.feedback.figures import figures_of
from games.models.plays import Play


class Share(Subquery):
    """Whichever way the list is sorted by it, the questions that nobody has answered come last."""

    def __init__(self) -> None:
        plays = Play.objects.filter(uid=OuterRef("uid"), tried__gt=0).values("uid")
        super().__init__(plays.annotate(share=Sum("right") * 1.0 / Sum("tried")).values("share"))

    def asc(self, **options: Any) -> OrderBy:
        return super().asc(nulls_last=True)

    def desc(self, **options: Any) -> OrderBy:
        return super().desc(nulls_last=True)


@admin.display(description=_("Right"), ordering=Share())
def share(question: Question) -> str | None:
    figures = vars(question).get("figures")
    return figures and render_to_string("admin/feedback/share.html", {"figures": figures})


class PlayedQuestionAdmin(QuestionAdmin):
    list_display = [*QuestionAdmin.list_display, share]

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        """The figures are looked up for one page alone."""
        listed = super().get_changelist_instance(request)
        figures = figures_of(Play.objects.filter(uid__in=[q.uid for q in listed.result_list]))
        for question in listed.result_list:
            question.figures = figures.get(question.uid)
        return listed


admin.site.unregister(Question)
admin.site.register(Question, PlayedQuestionAdmin)
