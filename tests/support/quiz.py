"""A quiz's pure rules, with a clock and dice that the test holds."""

from datetime import UTC, datetime, timedelta
from random import Random

from decks.judging import Key
from games.rules.game import AUDIENCE, HOST, SERVER, Question, Refusal, World, player
from games.rules.quiz.commands import Answer, Close, Load, Next, Start
from games.rules.quiz.house_rules import HouseRules, Style
from games.rules.quiz.ruleset import QUIZ
from games.rules.quiz.styling import styled
from games.rules.seats import Join

RIGHT, NOTE = "Kilimanjaro", "It has three cones."
MOUNTAIN = Key(RIGHT, "Which mountain?", accept=("Kibo",), distractors=("Meru", "Elgon"))
HEIGHT = Key("5,895", "How many metres?", kind="number")


def question(key=MOUNTAIN, uid="q", **fields):
    return Question(uid, "geography", "easy", key, **fields)


class Box:
    def draw(self, category, count):
        return [
            Question(f"{category}{n}", category, "easy", MOUNTAIN, note=NOTE) for n in range(count)
        ]

    def numbers(self, count):
        return [question(HEIGHT, f"number{n}") for n in range(count)]

    def without_twins(self, questions):
        return iter(questions)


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
        return self.send(player(seat), Answer(self.quiz.at, text))

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)

    def view(self, viewer=AUDIENCE):
        return QUIZ.view(self.quiz, viewer.role) | QUIZ.own_view(self.quiz, viewer)

    def scores(self):
        return [each["score"] for each in self.view(HOST)["players"]]

    def places(self):
        return [each["place"] for each in self.view(HOST)["players"]]

    def play(self, *answers):
        """Each seat gives its answer, or None, and the host closes and moves on once."""
        for seat, text in enumerate(answers):
            assert text is None or self.answer(seat, text) is None
        return self.lead(Close(), Next())

    @property
    def step(self):
        return self.quiz.step


def started(**rules):
    return Table("Ayla", "Bora", **rules).lead(Start())


def night(*rounds, names=("Ayla", "Bora"), **rules):
    """In its lobby."""
    table, dice = Table(*names, rounds=rounds, **rules), Random(1)
    questions = [
        styled(
            question(HEIGHT if round.style is Style.NEAREST else MOUNTAIN, note=NOTE),
            round.style,
            dice,
        )
        for round in rounds
        for _ in range(round.questions)
    ]
    table.send(SERVER, Load(tuple(questions), (question(HEIGHT),) * 2))
    return table
