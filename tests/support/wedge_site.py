"""A wedge game on a running server, with the starter deck."""

import json
from functools import cache

from games.rules.wedge.computer import distances
from tests.support.table import Table, new_game

DECK = "starter-en"


@cache
def answers(site):
    questions = json.loads(site.output_of("export_questions", "--deck", DECK))["questions"]
    return {question["text"]: question["answer"] for question in questions}


class Served(Table):
    def __init__(self, site, code, host=None):
        self.site, self.code, self.host = site, code, host

    @classmethod
    def opened(cls, site, bots=(), **rules):
        rules = {"seconds": 600, "bot_seconds": 0} | rules
        reply = new_game(site, kind="wedge", deck=DECK, rules=rules, bots=list(bots))
        assert reply.status_code == 201, reply.text
        return cls(site, reply.json()["code"], reply.json()["token"])


def awaited(view):
    """The seat that the table waits for."""
    return (view["vote"] or view["ruling"] or {"waiting": [view["turn"]]})["waiting"][0]


def best_move(view):
    wedges = tuple(view["players"][view["turn"]]["wedges"])
    spaces = [reach["to"] for reach in view["reachable"]]
    return min(spaces, key=distances(wedges, view["rules"]["short"]).__getitem__)


def best_colour(view):
    player = view["players"][view["turn"]]
    return next((c for c in player["record"] if c not in player["wedges"]), "history")
