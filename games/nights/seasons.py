"""A venue's table, over the nights of one season."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from decks.folding import fold
from decks.locks import serial_transaction
from decks.refusal import Refusal
from games.models import Game
from games.models.nights import Outcome, Venue
from games.nights.results import results_of

Standing = tuple[str, int, int]  # a team's name, score and place


@dataclass
class Row:
    scores: list[int | None]  # of each night
    name: str = ""  # as it was last spelt
    wins: int = 0
    place: int = 0

    @property
    def total(self) -> int:
        return sum(filter(None, self.scores))

    @property
    def nights(self) -> int:
        return sum(score is not None for score in self.scores)

    @property
    def average(self) -> float:
        return self.total / self.nights


class SeasonTable:
    """Seasons count from 1. Any other number gives the present one."""

    def __init__(self, venue: Venue, number: int = 0) -> None:
        self.numbers = range(1, venue.seasons.count() + 2)
        self.number = number if number in self.numbers else self.numbers[-1]
        games = _games_of(venue, self.number)
        self.unfinished = list(games.exclude(phase="over"))
        self.nights = outcomes_of(games.filter(phase="over"))
        self.counted = [night for night in self.nights if night.counts]
        self.rows = table([night.standings for night in self.counted])

    @property
    def is_present(self) -> bool:
        return self.number == self.numbers[-1]


@serial_transaction("venues")
def begin_season(venue: Venue) -> None:
    if not _games_of(venue, venue.seasons.count() + 1).filter(phase="over").exists():
        raise Refusal(_("This season has had no night yet."))
    venue.seasons.create()


@serial_transaction("venues")
def join_seasons(venue: Venue, present: int) -> None:
    """The present season goes on as part of the one before. Its number guards a second click."""
    starts = list(venue.seasons.order_by("began_at"))
    if starts and present == len(starts) + 1:
        starts[-1].delete()


def outcomes_of(games: Iterable[Game]) -> list[Outcome]:
    """Only a game that has changed since the last look is replayed."""
    games = list(games)
    kept = Outcome.objects.in_bulk([game.pk for game in games])
    for game in games:
        if game.pk not in kept or kept[game.pk].version != game.version:
            standings = [(t.name, t.score, t.place) for t in results_of(game).players]
            fresh = {"version": game.version, "standings": standings}
            kept[game.pk] = Outcome.objects.update_or_create(game=game, defaults=fresh)[0]
        kept[game.pk].game = game
    return [kept[game.pk] for game in games]


def table(nights: Sequence[Sequence[Standing]]) -> list[Row]:
    """By points, then by wins. The nights are in their order."""
    rows: dict[str, Row] = defaultdict(lambda: Row([None] * len(nights)))
    for number, standings in enumerate(nights):
        for name, score, place in sorted(standings):
            row = rows[stand_in_for(name)]
            if row.scores[number] is not None:  # two teams of one night, however alike their names
                row = rows[f" {name}"]
            row.name, row.scores[number] = name, score
            row.wins += place == 1 and score > 0
    ranked = sorted(rows.values(), key=lambda row: (-row.total, -row.wins, fold(row.name)))
    places: dict[tuple[int, int], int] = {}
    for place, row in enumerate(ranked, 1):
        row.place = places.setdefault((row.total, row.wins), place)
    return ranked


def _games_of(venue: Venue, season: int) -> QuerySet[Game]:
    """A night belongs to the season in which its lobby was opened."""
    bounds = [None, *venue.seasons.order_by("began_at").values_list("began_at", flat=True), None]
    games = venue.games.filter(rehearsal=False).exclude(phase="lobby").order_by("created_at")
    if since := bounds[season - 1]:
        games = games.filter(created_at__gte=since)
    return games.filter(created_at__lt=until) if (until := bounds[season]) else games


def stand_in_for(name: str) -> str:
    """What a purge leaves of a team's name: enough for its nights to stay one row of the table."""
    if re.fullmatch(r"#[0-9A-F]{10}(-\d+)?", name):
        return name
    return f"#{salted_hmac('team', _team(name), algorithm='sha256').hexdigest()[:10].upper()}"


def _team(name: str) -> str:
    """A team types its name anew each week: “The Quiz Kids!” and “quiz kids” are one."""
    return re.sub(r"^the |[\W_]", "", fold(name)) or fold(name)
