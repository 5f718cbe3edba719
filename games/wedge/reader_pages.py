"""The card reader's pages. The card in hand is stored, so a reload never draws another."""

from django import forms
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from decks.admin.pages import user_of
from decks.invitation import invitation
from decks.labels import DIFFICULTIES
from decks.locks import serial_transaction
from decks.media import media_response
from decks.models import Deck
from decks.refusal import Refusal
from decks.terms import Category, Difficulty
from games.host_pages import likely_deck
from games.hosting import AnswerRulesForm
from games.models.reader import Reader
from games.wedge import reading
from games.wedge.opening import whole

STEPS = {
    "clock": reading.start_clock,
    "reveal": reading.reveal,
    "draw": reading.draw,
    "forget": reading.forget,
}


class NewReaderForm(forms.Form):
    name = forms.CharField(label=_("Your group’s name"), max_length=60)
    deck = forms.ModelChoiceField(
        Deck.objects.all(), label=_("Deck"), to_field_name="slug", empty_label=None
    )
    seconds = AnswerRulesForm.base_fields["seconds"]

    def clean_deck(self) -> Deck:
        try:
            return whole(self.cleaned_data["deck"])
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None


@login_required
def new_reader(request: HttpRequest) -> HttpResponse:
    readers = user_of(request).readers
    initial = {"deck": likely_deck(request), "seconds": 30}
    form = NewReaderForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        # A group that comes back keeps what it has seen, whatever clock it agrees on this time.
        clock = {"seconds": form.cleaned_data.pop("seconds")}
        with serial_transaction("readers"):
            reader, _is_new = readers.update_or_create(**form.cleaned_data, defaults=clock)
        return redirect("wedge:card", reader.key)
    context = {"form": form, "readers": readers.select_related("deck").order_by("-used_at")}
    return render(request, "games/wedge/readers.html", context)


@never_cache
def card(request: HttpRequest, key: str) -> HttpResponse:
    problem = ""
    if request.method == "POST":
        try:
            _take_step(key, request.POST)
            return redirect("wedge:card", key)
        except Refusal as refusal:
            problem = str(refusal)
    reader = get_object_or_404(Reader, key=key)
    context = {
        "reader": reader,
        "question": reading.in_hand(reader),
        "unseen": reading.unseen_counts(reader),
        "difficulties": DIFFICULTIES,
        "invitation": invitation(request, request.path),
        "now": timezone.now(),
        "problem": problem,
    }
    return render(request, "games/wedge/card.html", context)


@transaction.atomic
def _take_step(key: str, posted: QueryDict) -> None:
    """A second tap, or another phone that still shows an earlier card, changes nothing."""
    reader = get_object_or_404(Reader.objects.select_for_update(), key=key)
    if posted.get("card") != str(reader.card):
        return
    step, difficulty = str(posted.get("step")), str(posted.get("difficulty"))
    if step in STEPS:
        STEPS[step](reader)
    elif step in tuple(Category):
        wanted = Difficulty(difficulty) if difficulty in DIFFICULTIES else None
        reading.pick(reader, Category(step), wanted)
    reader.used_at = timezone.now()
    reader.save()


def media(request: HttpRequest, key: str, name: str) -> HttpResponse:
    question = reading.in_hand(get_object_or_404(Reader, key=key))
    if question is None or question.media != name:
        raise Http404
    return media_response(request, name)
