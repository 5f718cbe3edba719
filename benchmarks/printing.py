"""Printing cards, beside ReportLab: `python -m benchmarks.printing`.

Dilim's time is all of `print_deck`: reading the database, the preflight, typesetting, joining, and
marking the cards as printed. The peer is handed the texts, and only draws.
"""

import resource
import time
from collections.abc import Callable
from statistics import median
from typing import Any, NamedTuple

from benchmarks.harness import on_new_site
from benchmarks.made_up import COLOURS, Writer, asked

CARDS, MANY_CARDS = 1_000, 10_000
RUNS, PREVIEWS = 3, 15


class Cost(NamedTuple):
    seconds: float
    cpu: float  # with that of its child processes


def usages() -> list[resource.struct_rusage]:
    return [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]


def cost_of(work: Callable[[], object]) -> Cost:
    def now() -> Cost:
        return Cost(time.perf_counter(), sum(used.ru_utime + used.ru_stime for used in usages()))

    start, _done, end = now(), work(), now()
    return Cost(end.seconds - start.seconds, end.cpu - start.cpu)


def middle(costs: list[Cost]) -> Cost:
    return Cost(*map(median, zip(*costs, strict=True)))


def dealt_deck(cards: int) -> Any:
    from decks.models import Card, Deck, Question, Slot

    deck, writer = Deck.objects.create(name="Made-up Deck", slug="made-up"), Writer(1)
    for first in range(1, cards + 1, 100):
        hundred = Card.objects.bulk_create(Card(deck=deck, number=first + n) for n in range(100))
        places = [(card, colour, writer.fact()) for card in hundred for colour in COLOURS]
        questions = Question.objects.bulk_create(
            Question(text=asked(fact), answer=fact["answer"], category=colour, status="published")
            for _card, colour, fact in places
        )
        deck.questions.add(*questions)
        Slot.objects.bulk_create(
            Slot(card=card, category=colour, question=question)
            for (card, colour, _fact), question in zip(places, questions, strict=True)
        )
    return deck


def dilim(deck: Any) -> Cost:
    from decks.printing import Sheets, pdf, print_deck

    files: list[bytes] = []
    cost = cost_of(lambda: print_deck(deck, Sheets(), files.append))
    assert pdf.page_count(files[0]) == deck.cards.count() // 4
    return cost


def peer_for(deck: Any) -> Callable[[], object]:
    from django.conf import settings

    from benchmarks import reportlab_cards
    from decks.printing import Choice, Design
    from decks.printing.runs import run_of

    reportlab_cards.prepare_fonts(settings.DATA_DIR)
    cards = [
        [(deck.label(colour), hand[colour].text, hand[colour].answer) for colour in COLOURS]
        for hand in run_of(deck, Design(), Choice()).hands.values()
    ]
    return lambda: reportlab_cards.draw(deck.name, cards)


def preview() -> Cost:
    """The studio's whole request: both faces of a card as pictures, and the count of sheets."""
    from django.test import Client

    from accounts.models import User

    client = Client()
    client.force_login(User.objects.create_superuser("maker"))

    def look(place: int) -> None:
        assert client.get("/print/proof/", {"place": place}).text.count("data:image/") == 2

    return middle([cost_of(lambda n=n: look(1 + 61 * n)) for n in range(PREVIEWS)])


def beside_the_peer() -> tuple[Cost, Cost, float, Cost]:
    deck = dealt_deck(CARDS)
    dilim(deck)
    megabytes = max(used.ru_maxrss for used in usages()) / 1024
    peer = peer_for(deck)
    ours, theirs = zip(*[(dilim(deck), cost_of(peer)) for _ in range(RUNS)], strict=True)
    return middle([*ours]), middle([*theirs]), megabytes, preview()


def at_scale() -> Cost:
    return dilim(dealt_deck(MANY_CARDS))


def main() -> None:
    ours, theirs, megabytes, looked = on_new_site("", beside_the_peer)
    print(f"{CARDS:,} cards, the median of {RUNS} turns each")
    print(f"  Dilim      {ours.seconds:5.1f} s, {ours.cpu:5.1f} s of CPU")
    print(f"  ReportLab  {theirs.seconds:5.1f} s, {theirs.cpu:5.1f} s of CPU")
    print(f"  Dilim takes {ours.seconds / theirs.seconds:.2f} of ReportLab's time")
    print(f"  Dilim's largest process: {megabytes:.0f} MB")
    print(f"A preview of one card: {looked.seconds * 1000:.0f} ms, {looked.cpu * 1000:.0f} of CPU")
    many = on_new_site("", at_scale)
    print(f"{MANY_CARDS:,} cards: {many.seconds:.0f} s, {many.cpu / ours.cpu:.1f} times the CPU")


if __name__ == "__main__":
    main()
