"""A made-up bank of any size. As in a real one, a few words and answers are very common."""

from collections.abc import Iterator
from itertools import accumulate
from random import Random
from typing import Any

SYLLABLES = [c + v for c in "bdfghklmnprstvz" for v in ("a", "e", "i", "o", "u", "an", "er", "ul")]
COLOURS = ["geography", "entertainment", "history", "arts", "science", "sports"]
# Each line asks one fact in two ways, and turned round.
FRAMES = [
    (
        "Who wrote the {a} {b} called {Name}?",
        "{Name}, a {b} that is known as {a}, was written by which author?",
        "Which {a} {b} did {answer} write?",
    ),
    (
        "In which country is the {a} {b} of {Name}, famous for its {c}?",
        "Which country would you visit to see {Name} and its {b}?",
        "Which {b} in {answer} is famous for its {c}?",
    ),
    (
        "What is the name of the {a} that {Name} used to {b} the {c}?",
        "To {b} the {c}, {Name} made use of what?",
        "Who used {answer} to {b} the {c}?",
    ),
    (
        "Which {a} won the {Name} {b} with a {c} in the final?",
        "The {b} of {Name} went to which {a}?",
        "{answer} won which {b} with a {c}?",
    ),
]


class Writer:
    def __init__(self, seed: int) -> None:
        self.dice = Random(seed)
        self.words = [self._word() for _ in range(60_000)]
        self.odds = list(accumulate(1 / (rank + 20) for rank in range(len(self.words))))

    def _word(self) -> str:
        return "".join(self.dice.choices(SYLLABLES, k=self.dice.randint(2, 4)))

    def fact(self) -> dict[str, Any]:
        a, b, c, name, first, last = self.dice.choices(self.words, cum_weights=self.odds, k=6)
        answers = [f"{first} {last}".title(), last.title(), str(self.dice.randint(1, 2025)), "True"]
        (answer,) = self.dice.choices(answers, [35, 40, 15, 10])
        frames = self.dice.choice(FRAMES)
        return {"a": a, "b": b, "c": c, "Name": name.title(), "answer": answer, "frames": frames}

    def reworded(self, fact: dict[str, Any]) -> tuple[str, str]:
        """In the other frame, or turned round; a third each with a slip or the surname alone."""
        frames, answer, roll = fact["frames"], fact["answer"], self.dice.random()
        if roll < 0.25 and answer != "True":
            return frames[2].format(**fact), fact["Name"]
        if self.dice.random() < 1 / 3:
            place = self.dice.randrange(len(fact["b"]))
            fact = fact | {"b": fact["b"][:place] + fact["b"][place + 1 :]}
        is_short = self.dice.random() < 1 / 3
        return frames[1].format(**fact), answer.split()[-1] if is_short else answer

    def rows(self, count: int) -> Iterator[dict[str, Any]]:
        """As in Dilim's JSON."""
        for _ in range(count):
            fact = self.fact()
            yield {
                "text": asked(fact),
                "answer": fact["answer"],
                "distractors": [word.title() for word in self.dice.sample(self.words, 3)],
                "category": self.dice.choice(COLOURS),
                "difficulty": self.dice.choice(["easy", "medium", "hard"]),
                "language": self.dice.choices(["en", "tr"], [4, 1])[0],
                "status": self.dice.choices(["published", "draft", "review"], [8, 1, 1])[0],
            }


def asked(fact: dict[str, Any]) -> str:
    return str(fact["frames"][0].format(**fact))
