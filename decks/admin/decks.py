from typing import Any

from django.contrib import admin
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from decks import labels
from decks.admin.deck_forms import DealForm, DeckForm, PrintForm
from decks.admin.media_field import receive_upload
from decks.admin.turns import TurnTakingAdmin
from decks.dealing.places import cards_with_gaps
from decks.invitation import invitation
from decks.models import Card, Deck
from decks.models.link import MOST_A_LINK
from decks.models.question_set import PLAYABLE
from decks.terms import Category, Status

OWN_NAMES = _("A family’s deck may have “Grandma’s stories” for yellow. Leave the others empty.")


@admin.register(Deck)
class DeckAdmin(TurnTakingAdmin[Deck]):
    form = DeckForm
    fieldsets = [
        (_("Name and language"), {"fields": ["name", "slug", "language", "goal", "public"]}),
        (_("On paper"), {"fields": ["picture"]}),
        (
            _("Its own names for the colours"),
            {"fields": [*map(str, Category)], "description": OWN_NAMES},
        ),
    ]
    prepopulated_fields = {"slug": ["name"]}
    list_display = ["title", "slug", "language_name", "question_count", "card_count"]
    actions = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Deck]:
        cards = Card.objects.filter(deck=OuterRef("pk")).order_by().values("deck")
        card_count = Coalesce(Subquery(cards.annotate(count=Count("pk")).values("count")), 0)
        counted = {"question_count": Count("questions"), "card_count": card_count}
        return super().get_queryset(request).annotate(**counted).order_by("name_order", "pk")

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"language": get_language()}

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method == "POST" and self.has_change_permission(request):
            receive_upload(request, "picture")
        return super().changeform_view(request, *args, **kwargs)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if deck := kwargs["obj"]:
            context |= {
                "drafts": deck.questions.filter(status=Status.DRAFT).exclude(category="").count(),
                "colourless": deck.questions.filter(status=Status.DRAFT, category="").count(),
                "is_playable": deck.questions.filter(PLAYABLE).exists(),
                "printed": deck.cards.exclude(printed_at=None).count(),
                "gaps": cards_with_gaps(deck).count(),
                "deal_form": DealForm(),
                "print_form": PrintForm(),
            }
            if link := deck.links.filter(revoked_at=None).first():
                invited = invitation(request, reverse("contribute", args=[link.key]))
                context |= {"link": link, "invitation": invited, "most_a_link": MOST_A_LINK}
        return super().render_change_form(request, context, *args, **kwargs)

    def response_post_save_add(self, request: HttpRequest, obj: Deck) -> Any:
        """A new deck wants questions, and its own page has the ways to them."""
        return redirect("admin:decks_deck_change", obj.pk)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django would load and list a row for each of its questions. The page counts them."""
        return [], {}, set(), []

    @admin.display(description=_("name"), ordering="name_order")
    def title(self, deck: Deck) -> str:
        return deck.name

    @admin.display(description=_("language"), ordering="language")
    def language_name(self, deck: Deck) -> str:
        return labels.language_name(deck.language)

    @admin.display(description=_("questions"), ordering="question_count")
    def question_count(self, deck: Any) -> int:
        return int(deck.question_count)

    @admin.display(description=_("cards"), ordering="card_count")
    def card_count(self, deck: Any) -> int:
        return int(deck.card_count)
