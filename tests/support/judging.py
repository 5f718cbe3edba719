"""Tables of cases for the judge: `answer | given | verdict`, under a line that sets the scene."""

import pytest

from decks.judging import PRESETS, Key, judge

STRICT, FRIENDLY, FAMILY = PRESETS.values()


def outcome(answer, given, rules=FRIENDLY, **key):
    """A verdict, where an `ask` carries its guess: `ask+` or `ask-`."""
    ruled = judge(given, Key(answer, **key), rules)
    return ruled.verdict + ("-+"[ruled.guess] if ruled.verdict == "ask" else "")


def cases(table):
    """`no` is anything that does not count without a ruling."""
    rows = [[cell.strip() for cell in line.split("|")] for line in table.strip().splitlines()]
    each = [
        (answer, given.strip(), {"no": ("reject", "ask-")}.get(verdict, (verdict,)), "".join(asked))
        for answer, givens, verdict, *asked in rows
        for given in givens.split(" ; ")
    ]
    return pytest.mark.parametrize(("answer", "given", "allowed", "question"), each)
