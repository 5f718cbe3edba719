"""A wedge game without a server: the real rules, a made-up deck, and dice that can be loaded."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

from decks.judging import Key
from decks.terms import Category, Difficulty
from games.rules.clock import TimeUp
from games.rules.game import AUDIENCE, HOST, SERVER, Question, Refusal, World, computer, player
from games.rules.seats import Join
from games.rules.table.commands import Start
from games.rules.wedge import commands as c
from games.rules.wedge.board import FACES, HUB, SPACES, paths
from games.rules.wedge.box import OwnDeck
from games.rules.wedge.house_rules import HouseRules
from games.rules.wedge.ruleset import WEDGE

RIGHT, DOUBTFUL, WRONG = "Lake Victoria", "Lake Vectorya", "Oslo"
NAMES = ("Ada", "Bora", "Cem", "Defne", "Ece", "Filiz")


class LoadedDice(Random):
    loaded = ()

    def randint(self, a, b):
        if not self.loaded:
            return super().randint(a, b)
        face, *self.loaded = self.loaded
        return face


class Box:
    """A question's uid, which is also its text, is "deck/difficulty/card/colour"."""

    def __init__(self, size):
        self.size, self.withdrawn = size, set()

    def deck(self, slug):
        return {"kids": OwnDeck(1, slug, "Kids"), "patchy": OwnDeck(2, slug, "Patchy")}.get(slug)

    def cards(self, source):
        stem = f"{source.deck or 0}/{source.difficulty or 'medium'}"
        cards = [tuple(f"{stem}/{n}/{colour}" for colour in Category) for n in range(self.size)]
        return [(*card[:5], "") for card in cards] if source.deck == 2 else cards

    def question(self, uid, colour):
        key = Key(RIGHT, uid, distractors=(WRONG,), kind="text")
        difficulty = Difficulty(uid.split("/")[1])
        return None if uid in self.withdrawn else Question(uid, colour, difficulty, key)


class Sitting:
    def __init__(self, people=2, *, cards=40, seed=1, start=True, **rules):
        self.rules = HouseRules(**rules)
        self.game, self.log = WEDGE.begin(self.rules), []
        self.dice, self.box = LoadedDice(seed), Box(cards)
        self.now = datetime(2030, 1, 1, tzinfo=UTC)
        for name in NAMES[:people]:
            self.do(AUDIENCE, Join(name))
        if start:
            self.start()

    def start(self, *faces):
        """Unless the faces say otherwise, seat 0 starts."""
        self.dice.loaded = faces or [6] + [1] * (len(self.game.table) - 1)
        self.do(HOST, Start())

    def send(self, sender, command):
        """The refusal, or None. A number stands for the person on that seat."""
        sender = player(sender) if isinstance(sender, int) else sender
        events = WEDGE.decide(self.game, sender, command, World(self.now, self.dice, self.box))
        if isinstance(events, Refusal):
            return events
        for event in events:
            self.game = WEDGE.evolve(self.game, event)
        self.log += events
        return None

    def do(self, sender, command):
        refusal = self.send(sender, command)
        assert refusal is None, refusal

    def view(self, viewer=AUDIENCE):
        viewer = player(viewer) if isinstance(viewer, int) else viewer
        return WEDGE.view(self.game, viewer.role) | WEDGE.own_view(self.game, viewer)

    @property
    def turn(self):
        return self.game.position.turn

    @property
    def stage(self):
        return self.game.position.phase, self.turn

    def each(self, key):
        return [entry[key] for entry in self.view()["players"]]

    def offered(self, seat):
        return {action["type"] for action in self.view(seat)["actions"]}

    def put(self, **piece):
        """Sets the piece whose turn it is, by hand."""
        pieces = list(self.game.position.pieces)
        pieces[self.turn] = replace(pieces[self.turn], **piece)
        self.game = replace(self.game, position=replace(self.game.position, pieces=tuple(pieces)))

    def roll(self, face):
        self.dice.loaded = [face]
        self.do(self.turn, c.Roll())

    def land(self, space):
        here = self.game.position.piece.space
        face = next((face for face in FACES if space in paths(here, face)), None)
        if face is None:
            self.put(space=SPACES[space].neighbours[0])
        self.roll(face or 1)
        self.do(self.turn, c.Move(space))

    def answer(self, text):
        self.do(self.turn, c.Answer(self.game.questions, text))

    def reach_the_final(self):
        self.put(wedges=tuple(Category))
        self.land(HUB)

    def play_the_final(self, text):
        self.reach_the_final()
        for seat in (self.view()["vote"] or {"waiting": []})["waiting"]:
            self.do(seat, c.Choose(Category.ARTS))
        self.answer(text)

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)
        while (due := WEDGE.deadline(self.game)) and due <= self.now:
            self.do(SERVER, TimeUp())

    def let_a_computer_act(self):
        if cue := WEDGE.cue(self.game):
            self.do(computer(cue.seat), WEDGE.suggest(self.view(cue.seat), cue.level, self.dice))
        return cue
