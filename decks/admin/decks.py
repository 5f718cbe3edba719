from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from decks import labels
from decks.admin import deck_acts
from decks.admin.deck_forms import DealForm, DeckForm, PrintForm
from decks.models import Card, Deck
from decks.refusal import Refusal
from decks.terms import Status

Act = Callable[[HttpRequest, Deck], HttpResponse | None]

# By the last part of its address, with the permission that it needs.
ACTS: dict[str, tuple[Act, str]] = {
    "deal": (deck_acts.deal_cards, "decks.change_deck"),
    "publish": (deck_acts.publish_drafts, "decks.change_question"),
    "print": (deck_acts.print_cards, "decks.view_deck"),
    "export": (deck_acts.export_deck, "decks.view_question"),
}


@admin.register(Deck)
class DeckAdmin(admin.ModelAdmin[Deck]):
    form = DeckForm
    fieldsets = [(_("Name and language"), {"fields": ["name", "slug", "language"]})]
    prepopulated_fields = {"slug": ["name"]}
    list_display = ["name", "slug", "language_name", "question_count", "card_count"]
    actions = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Deck]:
        cards = Card.objects.filter(deck=OuterRef("pk")).order_by().values("deck")
        card_count = Coalesce(Subquery(cards.annotate(count=Count("pk")).values("count")), 0)
        counted = {"question_count": Count("questions"), "card_count": card_count}
        return super().get_queryset(request).annotate(**counted).order_by("name", "pk")

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"language": get_language()}

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return super().changelist_view(request, {"title": _("Decks")})

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if deck := kwargs["obj"]:
            context |= {
                "title": deck.name,
                "subtitle": None,
                "drafts": deck.questions.filter(status=Status.DRAFT).exclude(category="").count(),
                "printed": deck.cards.exclude(printed_at=None).count(),
                "deal_form": DealForm(),
                "print_form": PrintForm(),
            }
        return super().render_change_form(request, context, *args, **kwargs)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.act))
        acts = [path(f"<int:pk>/{n}/", view, {"name": n}, f"decks_deck_{n}") for n in ACTS]
        return acts + super().get_urls()

    def act(self, request: HttpRequest, pk: int, name: str) -> HttpResponse:
        act, permission = ACTS[name]
        # As everywhere in the admin, whoever may change a thing may view it.
        if not any(map(request.user.has_perm, [permission, permission.replace("view", "change")])):
            raise PermissionDenied
        try:
            response = act(request, get_object_or_404(Deck, pk=pk))
        except Refusal as refusal:
            messages.error(request, str(refusal))
            response = None
        return response or redirect("admin:decks_deck_change", pk)

    @admin.display(description=_("language"), ordering="language")
    def language_name(self, deck: Deck) -> str:
        return labels.language_name(deck.language)

    @admin.display(description=_("questions"), ordering="question_count")
    def question_count(self, deck: Any) -> int:
        return int(deck.question_count)

    @admin.display(description=_("cards"), ordering="card_count")
    def card_count(self, deck: Any) -> int:
        return int(deck.card_count)
