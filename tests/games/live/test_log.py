import json
from pathlib import Path

import pytest
from django.db import OperationalError
from django.utils import timezone

from games.live import storage
from games.live.log import Log, NotStored, Order
from games.models import Event, Game
from games.quiz.opening import open_quiz
from games.rules.game import AUDIENCE, HOST, player
from games.rules.quiz.commands import Answer, Close, Start
from games.rules.quiz.house_rules import HouseRules
from games.rules.seats import Join
from tests.support.bank import deck_of


@pytest.fixture
def log(admin_user):
    log = Log(open_quiz(deck_of(1), HouseRules(), 2, by=admin_user))
    log.commit([Order(AUDIENCE, Join("Ayla")), Order(HOST, Start())])
    return log


def replayed(game):
    log = Log(game)
    log.catch_up()
    return log


def test_an_edit_or_the_loss_of_the_deck_changes_no_result(log):
    log.commit([Order(player(0), Answer(1, log.scene.view(HOST)["question"]["answer"]))])
    log.game.deck.questions.update(answer="Something else")
    log.game.deck.delete()
    again = replayed(Game.objects.get())
    again.commit([Order(HOST, Close())])
    assert again.scene.results()["players"][0]["score"] == 1


def test_a_batch_that_fails_changes_nothing_and_can_be_sent_again(log, monkeypatch):
    def full(rows, heads):
        raise OperationalError("database or disk is full")

    order = Order(player(0), Answer(1, "Lima"), "a1")
    with monkeypatch.context() as patch, pytest.raises(OperationalError):
        patch.setattr(storage, "append", full)
        log.commit([order])
    assert log.scene.view(player(0))["you"]["answer"] is None
    log.commit([order])
    assert replayed(log.game).scene.view(player(0))["you"]["answer"]["text"] == "Lima"


def test_a_second_room_first_applies_what_it_has_not_seen(log):
    other = replayed(log.game)
    log.commit([Order(AUDIENCE, Join("Bora"))])
    assert other.commit([Order(AUDIENCE, Join("Cem"))])[0].seat == 2


def test_a_game_stored_in_format_1_opens_whole(db):
    stored = json.loads(Path(__file__).with_name("quiz-format-1.json").read_bytes())
    game = Game.objects.create(**stored["game"])
    Event.objects.bulk_create(Event(game=game, **event) for event in stored["events"])
    scene = replayed(game).scene
    assert scene.view(AUDIENCE)["phase"] == "over"
    assert [(p["name"], p["score"]) for p in scene.results()["players"]] == [
        ("Ayla", 1),
        ("Bora", 1),
    ]


@pytest.mark.parametrize("change", [{"version": 1}, {"purged_at": timezone.now()}, None])
def test_nothing_is_added_to_a_log_that_was_put_back_purged_or_deleted(log, change):
    Game.objects.update(**change) if change else Game.objects.all().delete()
    (outcome,) = log.commit([Order(AUDIENCE, Join("Bora"))])
    assert isinstance(outcome, NotStored) and log.is_void
    assert not Event.objects.filter(sequence__gt=log.scene.version)
