"""What has come back from play, on the admin's first page and beside a question."""

from typing import Any

from django import template

from accounts.models import User
from decks.models import Question
from decks.roles import is_editor
from games.feedback.doubts import Played
from games.feedback.figures import figures_of
from games.feedback.trays import TRAYS
from games.models.plays import Play

register = template.Library()


@register.inclusion_tag("admin/feedback/waiting.html")
def waiting_from_play(user: User) -> dict[str, Any]:
    if not is_editor(user) or not Play.objects.exists():
        return {}
    return {"counts": [(tray, None) for tray in TRAYS]}


@register.inclusion_tag("admin/feedback/in_play.html")
def in_play(user: User, question: Question) -> dict[str, Any]:
    played = Played(Play.objects.filter(uid=question.uid))
    trays = TRAYS if is_editor(user) else []
    return {
        "question": question,
        "figures": figures_of(played.plays).get(question.uid),
        "waiting": [tray for tray in trays if tray.entries(played)],
    }
