import pytest
from django.test import Client

from decks.models import Question
from games.models.reader import Reader
from tests.support.bank import deck_of

pytestmark = pytest.mark.django_db


class Group:
    """It is opened with an account, and read by a phone that has only the link."""

    def __init__(self, owner, name="Friday", seconds=20):
        self.link = owner.post("/reader/", {"name": name, "deck": "pub", "seconds": seconds}).url
        self.phone = Client()

    @property
    def reader(self):
        return Reader.objects.get(key=self.link.split("/")[2])

    def tap(self, step, **more):
        posted = {"card": self.reader.card, "step": step} | more
        return self.phone.post(self.link, posted, follow=True).text

    def read(self, colour, **more):
        page, question = self.tap(colour, **more), self.reader.question
        self.tap("draw")
        return question, "used up" in page


def test_the_answer_is_not_in_the_page_until_it_is_revealed(admin_client):
    deck_of(1)
    group = Group(admin_client)
    for step in ("arts", "clock"):
        page = group.tap(step)
        assert "Ask arts0q?" in page
        assert "arts0a" not in page
    assert "arts0a" in group.tap("reveal")


def test_a_reload_or_a_second_tap_changes_neither_the_card_nor_its_clock(admin_client):
    deck_of(5)
    group = Group(admin_client)
    group.tap("arts")
    group.tap("clock")
    before = group.reader
    for step, card in (("arts", 1), ("science", 1), ("clock", 1), ("draw", 0), ("nonsense", 1)):
        group.tap(step, card=card)
    assert before.question["key"]["question"] in group.phone.get(group.link).text
    assert (group.reader.question, group.reader.deadline) == (before.question, before.deadline)
    assert round((before.deadline - before.used_at).total_seconds()) == 20


def test_what_a_group_has_seen_is_passed_over_until_the_colour_is_used_up(admin_client):
    deck_of(3)
    first = [Group(admin_client).read("arts") for _evening in range(3)]
    assert len({question["uid"] for question, _ in first}) == 3
    assert not any(again for _, again in first)
    assert not Group(admin_client, "Sunday").read("arts")[1]
    assert Group(admin_client).read("arts")[1]


def test_a_group_can_start_afresh(admin_client):
    deck_of(1)
    group = Group(admin_client)
    group.read("arts")
    assert group.tap("forget").count("1 unseen") == 6


def test_a_child_gets_an_easy_question(admin_client):
    deck_of(9)
    group = Group(admin_client)
    assert {group.read("arts", difficulty="easy")[0]["difficulty"] for _ in range(4)} == {"easy"}


def test_a_colour_that_the_deck_lacks_is_named(admin_client):
    deck_of(1)
    group = Group(admin_client)
    Question.objects.filter(category="history").update(status="retired")
    assert "History (yellow)" in group.tap("history")
    refused = admin_client.post("/reader/", {"name": "New", "deck": "pub", "seconds": 30})
    assert "History (yellow)" in refused.text


def test_a_box_needs_an_account_or_its_link(client):
    assert client.get("/reader/").status_code == 302
    assert client.get("/reader/unknown/").status_code == 404
