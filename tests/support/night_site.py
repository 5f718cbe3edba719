"""A small deck that suits every style but picture and sound, and a night drawn from it."""

import json
from functools import cache

from tests.support.table import Table

WORDS = [
    ("Which metal is liquid in a thermometer?", "Mercury", "Cobalt"),
    ("Who painted The Tortoise Trainer?", "Osman Hamdi Bey", "Abidin Dino"),
    ("Which river flows through Budapest?", "Danube", "Rhine"),
    ("What does a cooper make?", "Barrels", "Saddles"),
    ("Which bird is the fastest runner?", "Ostrich", "Penguin"),
    ("Which spice comes from a crocus?", "Saffron", "Nutmeg"),
    ("Which instrument did Casals play?", "Cello", "Oboe"),
]
NUMBERS = [
    ("How many keys has a piano?", "88"),
    ("How many bones are in an adult's body?", "206"),
    ("How many squares are on a chessboard?", "64"),
    ("How many metres high is Mount Ararat?", "5137"),
]


@cache
def _import_deck(site):
    questions = [{"text": t, "answer": a, "distractors": [wrong]} for t, a, wrong in WORDS]
    questions += [{"text": text, "answer": answer} for text, answer in NUMBERS]
    (site.folder / "pub.json").write_text(json.dumps(questions))
    site.output_of(
        "import_questions", "pub.json", "--deck", "pub", "--category", "science", "--publish"
    )


def night_on(site, *rounds, **rules):
    _import_deck(site)
    return Table(site, "pub", rounds=rounds, **{"seconds": 300} | rules)
