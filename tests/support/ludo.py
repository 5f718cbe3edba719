"""Kızma Birader's pure rules, with a clock and a die that the test holds."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

import msgspec

from decks.judging import Key
from games.rules.clock import TimeUp
from games.rules.game import AUDIENCE, HOST, SERVER, Question, Refusal, World, computer, player
from games.rules.ludo.commands import Answer, MovePiece, Roll
from games.rules.ludo.house_rules import HouseRules
from games.rules.ludo.moves import IN_THE_YARD, tries
from games.rules.ludo.race import Race
from games.rules.ludo.ruleset import LUDO
from games.rules.seats import Join
from games.rules.table.commands import Start
from games.tokens import token_for
from tests.support import stored
from tests.support import table as served
from tests.support.site import CAPITALS

NAMES = ("Ayşe", "Bora", "Cem", "Defne")
QUESTIONS = [
    Question(land, "geography", "easy", Key(city, f"What is the capital of {land}?"))
    for land, city in CAPITALS.items()
]


class LoadedDice(Random):
    """Throws what it has been told to, and after that as its seed has it."""

    throws = ()

    def randint(self, a, b):
        first, *self.throws = self.throws or [super().randint(a, b)]
        return first


class Box:
    questions = QUESTIONS

    def draw(self, passed_over):
        return next((each for each in self.questions if each.uid not in passed_over), None)


class Table:
    def __init__(self, *names, seed=1, **rules):
        self.now, self.dice, self.box, self.log = datetime.now(UTC), LoadedDice(seed), Box(), []
        self.ludo = LUDO.begin(HouseRules(**rules))
        for name in names:
            assert self.send(AUDIENCE, Join(name)) is None

    def send(self, sender, command, *throws):
        self.dice.throws = throws
        events = LUDO.decide(self.ludo, sender, command, World(self.now, self.dice, self.box))
        if isinstance(events, Refusal):
            return events
        self.log += events
        for event in events:
            self.ludo = LUDO.evolve(self.ludo, event)
        return None

    def do(self, sender, command, *throws):
        assert self.send(sender, command, *throws) is None
        return self

    def start(self, *throws):
        return self.do(HOST, Start(), *throws)

    def roll(self, *dice):
        for die in dice:
            self.do(player(self.turn), Roll(), die)
        return self

    def move(self, origin):
        return self.do(player(self.turn), MovePiece(self.pieces(self.turn).index(origin)))

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)
        return self.send(SERVER, TimeUp())

    def view(self, viewer=AUDIENCE):
        return LUDO.view(self.ludo, viewer.role) | LUDO.own_view(self.ludo, viewer)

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
        asked = self.ludo.open_question
        seat = asked.seat if asked else self.ludo.race.turn
        sender = computer(seat) if self.ludo.table[seat].level else player(seat)
        action = self.dice.choice(LUDO.own_view(self.ludo, sender)["actions"])
        if asked:
            return self.do(sender, Answer(asked.id, self.dice.choice([*CAPITALS.values()])))
        return self.do(sender, msgspec.convert(action, LUDO.commands[action["type"]]))

    def play_until(self, is_wanted):
        for _ in range(20_000):
            if is_wanted(self.ludo):
                return self
            self.act_at_random()
        raise AssertionError("The game never came to that.")


def position(*hands, **rules):
    """Seat 0 begins a turn, with these pieces on the board. A lone hand gets an idle opponent."""
    hands = tuple(map(tuple, hands if len(hands) > 1 else [*hands, IN_THE_YARD]))
    people = NAMES[: len(hands) - len(rules.get("bots", ()))]
    table = Table(*people, **rules).start()
    table.ludo = replace(table.ludo, race=Race(hands, 0, tries(hands[0])))
    return table


def first_game(is_wanted, names=NAMES[:2], **rules):
    """The first seeded game that comes to such a state, played up to it."""
    for seed in range(200):
        table = Table(*names, seed=seed, seconds=600, **rules).start()
        if is_wanted(table.play_until(lambda ludo: ludo.race.is_over or is_wanted(ludo)).ludo):
            return table
    raise AssertionError("No game came to that.")


class Served(served.Table):
    """A table on a running server, opened by a visitor unless it has questions."""

    def __init__(self, site, bots=(), **rules):
        body = {"kind": "ludo", "rules": rules, "bots": bots}
        if rules.get("trivia"):
            reply = served.new_game(site, **body)
        else:
            reply = site.http("POST", "/api/v1/games/", body)
        assert reply.status_code == 201, reply.text
        self.site, self.code, self.host = site, reply.json()["code"], reply.json()["token"]

    @classmethod
    def going_on(cls, site, table):
        """With this table's log as its own, since a server's die cannot be loaded."""
        game = cls(site, **vars(table.ludo.rules))
        types = {event: name for name, event in LUDO.events.items()}
        find = "SELECT id, version, secret FROM games_game WHERE code = %s"
        [(pk, version, game.secret)] = stored.query(site, find, [game.code])
        rows = [
            (pk, sequence, types[type(event)], msgspec.json.encode(event).decode())
            for sequence, event in enumerate(table.log, version + 1)
        ]
        stored.query(
            site,
            "INSERT INTO games_event (game_id, sequence, type, body, format, sender, command_id,"
            " at) VALUES "
            + ", ".join(["(%s, %s, %s, %s, 1, 'server', '', CURRENT_TIMESTAMP)"] * len(rows)),
            [value for row in rows for value in row],
        )
        raised = "UPDATE games_game SET version = version + %s WHERE id = %s"
        stored.query(site, raised, [len(rows), pk])
        game.view()  # its room, if it is open already, catches up
        return game

    def token(self, seat):
        return token_for(self, player(seat))

    def link(self, *seats):
        return f"/play/{self.code}/#" + "&".join(f"token={self.token(seat)}" for seat in seats)
