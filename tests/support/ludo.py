"""Kızma Birader without a server, on a made-up deck."""

from dataclasses import replace

from decks.judging import Key
from games.rules.clock import TimeUp
from games.rules.game import HOST, SERVER, Question, computer, player
from games.rules.ludo.commands import Answer, MovePiece, Roll
from games.rules.ludo.house_rules import HouseRules
from games.rules.ludo.moves import IN_THE_YARD, tries
from games.rules.ludo.race import Race
from games.rules.ludo.ruleset import LUDO
from games.rules.table.commands import Start
from tests.support.site import CAPITALS
from tests.support.sitting import Sitting

NAMES = ("Ayşe", "Bora", "Cem", "Defne")
QUESTIONS = [
    Question(land, "geography", "easy", Key(city, f"What is the capital of {land}?"))
    for land, city in CAPITALS.items()
]


class Box:
    questions = QUESTIONS

    def draw(self, passed_over):
        return next((each for each in self.questions if each.uid not in passed_over), None)


class Table(Sitting):
    def __init__(self, *names, seed=1, **rules):
        super().__init__(LUDO, HouseRules(**rules), Box(), names, seed)

    def start(self, *throws):
        return self.do(HOST, Start(), *throws)

    def roll(self, *dice):
        for die in dice:
            self.do(player(self.turn), Roll(), die)
        return self

    def move(self, origin):
        return self.do(player(self.turn), MovePiece(self.pieces(self.turn).index(origin)))

    def wait(self, seconds):
        super().wait(seconds)
        return self.send(SERVER, TimeUp())

    def pieces(self, seat):
        return self.view()["players"][seat]["pieces"]

    @property
    def turn(self):
        return self.view()["turn"]

    @property
    def moves(self):
        return {(move["from"], move["to"]) for move in self.view()["moves"]}

    @property
    def may_pass(self):
        return {"type": "pass"} in self.view(player(self.turn))["actions"]

    def act_at_random(self):
        """One of the actions that the views offer."""
        asked = self.state.open_question
        seat = asked.seat if asked else self.state.race.turn
        sender = computer(seat) if self.state.table[seat].level else player(seat)
        action = self.dice.choice(LUDO.own_view(self.state, sender)["actions"])
        if asked:
            return self.do(sender, Answer(asked.id, self.dice.choice([*CAPITALS.values()])))
        return self.take(sender, action)

    def play_until(self, is_wanted):
        for _ in range(20_000):
            if is_wanted(self.state):
                return self
            self.act_at_random()
        raise AssertionError("The game never came to that.")


def position(*hands, **rules):
    """Seat 0 begins a turn, with these pieces on the board. A lone hand gets an idle opponent."""
    hands = tuple(map(tuple, hands if len(hands) > 1 else [*hands, IN_THE_YARD]))
    people = NAMES[: len(hands) - len(rules.get("bots", ()))]
    table = Table(*people, **rules).start()
    table.state = replace(table.state, race=Race(hands, 0, tries(hands[0])))
    return table


def first_game(is_wanted, names=NAMES[:2], **rules):
    """The first seeded game that comes to such a state, played up to it."""
    for seed in range(200):
        table = Table(*names, seed=seed, seconds=600, **rules).start()
        if is_wanted(table.play_until(lambda ludo: ludo.race.is_over or is_wanted(ludo)).state):
            return table
    raise AssertionError("No game came to that.")
