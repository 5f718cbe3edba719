"""Four rounds with phone teams and paper teams, and everything that a pub does to them."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    LAPTOP,
    PHONE,
    PROJECTOR,
    flaws_of,
    part,
    press,
    sign_in,
    take_seat,
    type_answer,
)
from tests.support.night_site import night_on

ROUNDS = [
    {"title": "Warm-up", "questions": 2, "reveal": "round"},
    {"title": "Pick one", "style": "choice", "questions": 1},
    {"title": "Fact or fib", "style": "true_false", "questions": 1, "seconds": 0},
    {"title": "Guesswork", "style": "nearest", "questions": 1},
]
HEROES, SUMS = "O'Neill's <Heroes>", "=SUM(A1)"


class Pub:
    def __init__(self, site, devices):
        self.site, self.table = site, night_on(site, *ROUNDS, joker=True)
        code = self.table.code
        self.desk = sign_in(devices.open(site, f"/host/{code}/", LAPTOP))
        self.screen = devices.open(site, f"/screen/{code}/", PROJECTOR, reduced_motion="reduce")
        self.heroes = take_seat(devices.open(site, f"/play/{code}/", PHONE), HEROES)
        self.simit = take_seat(devices.open(site, f"/play/{code}/", PHONE), "Simit")

    def lead(self, *labels):
        for label in labels:
            step = self.table.view(self.table.host)["step"]
            expect(self.desk.locator("quiz-desk")).to_have_attribute("data-step", step)
            press(self.desk, label)
            expect(self.desk.locator("quiz-desk")).not_to_have_attribute("data-step", step)

    def question(self):
        """As the host has it, once both phones show it."""
        question = self.table.view(self.table.host)["question"]
        for phone in (self.heroes, self.simit):
            expect(part(phone, "text")).to_have_text(question["text"])
        return question

    def box(self, team, name):
        return self.desk.get_by_label(f"{team}, {name}")

    def expect_scores(self, *scores):
        expect(self.screen.locator(".table:visible .score")).to_have_text(list(map(str, scores)))


@pytest.mark.slow
def test_a_night_survives_a_reload_a_dropped_connection_and_kill_9(stocked, devices):
    pub = Pub(stocked.serve(), devices)
    gather(pub)
    typed_round_with_a_reload(pub)
    choice_round_with_a_dropped_connection(pub)
    true_or_false_round_with_a_killed_server(pub)
    nearest_round(pub)

    expect(part(pub.screen, "winners")).to_have_text("Simit")
    pub.expect_scores(5, 4, 3, 1)
    expect(part(pub.heroes, "result")).to_have_text("Your place: 2 of 4")
    assert {team["name"]: (team["rounds"], team["score"]) for team in pub.table.results()} == {
        HEROES: ([2, 1, 0, 1], 4),
        "Simit": ([2, 2, 1, 0], 5),
        SUMS: ([1, 1, 1, 0], 3),
        "Table Nine": ([0, 0, 1, 0], 1),
    }
    assert "Traceback" not in pub.site.log


def gather(pub):
    press(pub.desk, "On paper")
    for name in (SUMS, "Table Nine"):
        pub.desk.get_by_label("A team that plays on paper").fill(name)
        pub.desk.keyboard.press("Enter")
    expect(part(pub.screen, "names").locator("li")).to_have_text(
        [HEROES, "Simit", SUMS, "Table Nine"]
    )
    press(pub.simit, "Round 2: Pick one")
    expect(pub.simit.get_by_role("button", pressed=True)).to_have_text("Round 2: Pick one")
    pub.lead("Start the game")


def typed_round_with_a_reload(pub):
    first = pub.question()["answer"]
    type_answer(pub.heroes, first)
    pub.heroes.reload()
    expect(part(pub.heroes, "receipt")).to_contain_text(f"Received: “{first}”")
    type_answer(pub.simit, "Bilmem")
    pub.lead("Close the question", "Next question")
    second = pub.question()["answer"]
    for phone in (pub.heroes, pub.simit):
        type_answer(phone, second)
    pub.desk.reload()
    pub.lead("Close the question")
    expect(part(pub.screen, "answer")).to_be_empty()
    pub.lead("Go through the answers", "Next answer", "Show the standings")

    press(pub.simit, "Appeal")
    expect(part(pub.desk, "doubts")).to_have_text("1")
    pub.box(SUMS, "question 1").focus()
    pub.desk.keyboard.type("1000")
    pub.expect_scores(2, 1, 1, 0)
    for page in (pub.desk, pub.screen, pub.simit):
        assert flaws_of(page) == []
    pub.desk.get_by_role("button", name="Marking").click()
    part(pub.desk, "to-waiting").click()
    pub.desk.keyboard.press("1")
    expect(pub.simit.get_by_text("Your appeal was upheld.")).to_be_visible()
    pub.expect_scores(2, 2, 1, 0)
    pub.lead("Start the next round")


def choice_round_with_a_dropped_connection(pub):
    answer = pub.question()["answer"]
    pub.heroes.context.set_offline(True)
    for phone in (pub.heroes, pub.simit):
        press(phone, answer)
    expect(part(pub.desk, "awaited")).to_have_text(f"Waiting for {HEROES}")
    expect(part(pub.heroes, "receipt")).to_have_text(f"Sending “{answer}”…")
    pub.heroes.context.set_offline(False)
    expect(part(pub.heroes, "receipt")).to_contain_text("Received")
    pub.lead("Close the question", "Show the answer")
    expect(part(pub.simit, "gain")).to_have_text("+2")
    expect(pub.screen.locator('.choices [data-mark="right"]')).to_have_attribute("data-count", "2")
    pub.lead("Show the standings")
    pub.box(SUMS, "total").fill("1")
    pub.desk.keyboard.press("Enter")
    pub.expect_scores(4, 3, 2, 0)
    pub.lead("Start the next round")


def true_or_false_round_with_a_killed_server(pub):
    right = pub.question()["right_choice"].title()
    expect(pub.screen.get_by_role("timer")).to_be_hidden()
    press(pub.simit, right)
    expect(part(pub.simit, "receipt")).to_contain_text("Received")
    pub.site.kill()
    expect(pub.desk.get_by_text("No connection")).to_be_visible()
    press(pub.heroes, "False" if right == "True" else "True")
    pub.site.serve()
    expect(part(pub.desk, "answered")).to_have_text("Answered: 2 of 2")
    pub.lead("Close the question", "Show the answer", "Show the standings")
    for team in (SUMS, "Table Nine"):
        pub.box(team, "question 1").click()
    pub.expect_scores(5, 3, 3, 1)
    pub.lead("Start the next round")


def nearest_round(pub):
    number = int(pub.question()["answer"])
    type_answer(pub.heroes, str(number + 2))
    type_answer(pub.simit, str(number - 9))
    pub.lead("Close the question", "Show the answer", "End the round")
    expect(part(pub.screen, "suspense")).to_be_visible()
    pub.box(SUMS, "question 1").fill(str(number + 3))
    pub.desk.keyboard.press("Enter")
    expect(pub.box(SUMS, "question 1")).to_have_attribute("data-mark", "wrong")
    pub.lead("Show the final standings")
