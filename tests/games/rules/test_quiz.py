from collections import Counter
from datetime import UTC, datetime, timedelta
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from decks.judging import Key
from games.rules.clock import Outage, TimeUp
from games.rules.game import AUDIENCE, HOST, SERVER, Question, Refusal, World, player
from games.rules.quiz import QUIZ
from games.rules.quiz.commands import Answer, Close, Next, Pause, Resume, Rule, Start
from games.rules.quiz.plan import HouseRules
from games.rules.quiz.standings import Standings
from games.rules.seats import Join
from games.wording import REFUSALS

RIGHT, NOTE = "Kilimanjaro", "It has three cones."


class Box:
    def draw(self, category, count):
        key = Key(RIGHT, "Which mountain?", accept=("Kibo",))
        return [Question(f"{category}{n}", category, "easy", key, note=NOTE) for n in range(count)]


class Table:
    def __init__(self, *names, **rules):
        self.now, self.log = datetime(2030, 1, 1, tzinfo=UTC), []
        self.quiz = QUIZ.begin(HouseRules(**rules))
        for name in names:
            self.send(AUDIENCE, Join(name))

    def send(self, sender, command):
        events = QUIZ.decide(self.quiz, sender, command, World(self.now, Random(1), Box()))
        if isinstance(events, Refusal):
            return events
        self.log += events
        for event in events:
            self.quiz = QUIZ.evolve(self.quiz, event)
        return None

    def lead(self, *commands):
        for command in commands:
            assert self.send(HOST, command) is None
        return self

    def answer(self, seat, text):
        return self.send(player(seat), Answer(len(self.quiz.asked), text))

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)

    def view(self, viewer=AUDIENCE):
        return QUIZ.view(self.quiz, viewer.role) | QUIZ.own_view(self.quiz, viewer)

    def scores(self):
        return [each["score"] for each in self.view(HOST)["players"]]


def started(**rules):
    return Table("Ayla", "Bora", **rules).lead(Start())


def test_a_quiz_runs_from_the_lobby_to_its_end():
    table, phases = Table("Ayla", questions=2), []
    for command in [Start(), Close(), Next(), Next(), Close(), Next(), Next()]:
        phases.append(table.lead(command).view()["phase"])
    assert phases == ["question", "review", "reveal"] * 2 + ["over"]
    assert table.send(AUDIENCE, Join("Late")) is Refusal.GAME_OVER


def test_the_colours_take_turns():
    asked = started(questions=12).quiz.questions
    assert set(Counter(question.category for question in asked).values()) == {2}


def test_a_later_answer_replaces_the_earlier_and_speed_counts_for_nothing():
    table = started()
    table.answer(0, RIGHT), table.answer(1, "Kenya")
    table.wait(29)
    table.answer(1, "kibo")
    assert table.lead(Close(), Next()).scores() == [1, 1]


def test_an_answer_has_a_quarter_second_of_grace():
    table = started(seconds=5)
    table.wait(5.2)
    assert (table.answer(0, RIGHT), table.send(SERVER, TimeUp())) == (None, Refusal.WRONG_PHASE)
    table.wait(0.1)
    assert (table.answer(1, RIGHT), table.send(SERVER, TimeUp())) == (Refusal.TOO_LATE, None)


def test_an_answer_to_an_earlier_question_is_too_late():
    table = started().lead(Close(), Next(), Next())
    assert table.send(player(0), Answer(1, RIGHT)) is Refusal.TOO_LATE
    assert table.send(player(0), Answer(3, RIGHT)) is Refusal.NOT_ASKED


def test_a_pause_with_seven_seconds_left_resumes_with_seven():
    table = started()
    table.wait(23)
    table.lead(Pause()).wait(300)
    deadline = table.lead(Resume()).view()["question"]["deadline"]
    assert datetime.fromisoformat(deadline) - table.now == timedelta(seconds=7)


def test_after_an_outage_close_works_and_the_next_question_runs():
    table = started()
    table.send(SERVER, Outage(table.now))
    assert table.view()["paused"]
    assert not table.lead(Close(), Next(), Next()).view()["paused"]


def test_a_team_that_arrives_late_answers_the_open_question():
    table = started().lead(Close(), Next(), Next())
    table.send(AUDIENCE, Join("Cem")), table.answer(2, RIGHT)
    assert table.lead(Close(), Next()).scores() == [0, 0, 1]


@pytest.mark.parametrize("name", ["IŞIK", "ışık", " Işık "])
def test_a_name_is_taken_in_any_case(name):
    assert Table("Işık").send(AUDIENCE, Join(name)) is Refusal.NAME_TAKEN


def test_a_full_game_seats_nobody():
    assert Table("Ayla", seats=1).send(AUDIENCE, Join("Bora")) is Refusal.GAME_FULL


def test_one_ruling_marks_everyone_who_gave_that_answer_and_can_be_changed():
    table = started()
    table.answer(0, "Kilimanjaro park"), table.answer(1, "KILIMANJARO Park.")
    table.lead(Close())
    assert QUIZ.results(table.quiz)["players"][0]["answers"][0]["correct"] is None
    assert table.lead(Rule(1, "Kilimanjaro park", True), Next()).scores() == [1, 1]
    assert table.lead(Next(), Rule(1, "Kilimanjaro park", False)).scores() == [0, 0]


def test_open_rulings_take_the_judges_guess():
    table = started()
    table.answer(0, "Kilimanjaro park"), table.answer(1, "Kilimanjaro, Meru")
    assert table.lead(Close(), Next()).scores() == [1, 0]


def test_equal_scores_share_a_place():
    standings = Standings(Counter({0: 9, 1: 7, 2: 7, 3: 4}))
    assert [standings.place(seat) for seat in range(5)] == [1, 2, 2, 4, 5]


def test_only_the_host_sees_more_than_the_top_ten():
    table = Table(*"ABCDEFGHIJKL").lead(Start())
    table.answer(11, RIGHT)
    view = table.lead(Close(), Next()).view()
    assert [each["seat"] for each in view["players"]] == [11, *range(9)]
    assert view["player_count"] == len(table.view(HOST)["players"]) == 12


def test_each_role_has_its_own_commands():
    table = started()
    tries = [(player(0), Close()), (HOST, Answer(1, RIGHT)), (HOST, TimeUp()), (AUDIENCE, Next())]
    assert {table.send(*each) for each in tries} == {Refusal.WRONG_ROLE}


def test_every_refusal_has_words():
    assert set(REFUSALS) == set(Refusal)


@given(st.randoms(use_true_random=True))
def test_offered_actions_work_leak_nothing_and_replay_to_the_same_state(dice):
    table, names = Table("Ayla", "Bora", questions=3), {v: k for k, v in QUIZ.events.items()}
    viewers = [HOST, player(0), player(1)]
    while offers := [(v, action) for v in viewers for action in table.view(v)["actions"]]:
        viewer, action = dice.choice(offers)
        typed = {"text": dice.choice([RIGHT, "Kenya", "Kilimanjaro park"]).lower()}
        assert (
            table.send(viewer, msgspec.convert(typed | action, QUIZ.commands[action["type"]]))
            is None
        )
        if table.view()["phase"] in ("question", "review"):
            seen = str([table.view(each) for each in (AUDIENCE, player(0))])
            assert not any(secret in seen for secret in (RIGHT, "Kibo", NOTE, "'correct': True"))
    replayed = QUIZ.begin(table.quiz.rules)
    for event in table.log:
        stored = msgspec.json.decode(msgspec.json.encode(event))
        replayed = QUIZ.evolve(replayed, msgspec.convert(stored, QUIZ.events[names[type(event)]]))
    assert replayed == table.quiz and replayed.phase == "over"
