"""Ways to be right without knowing: hedges, negations, and repeating the question."""

import re
from collections.abc import Callable

from decks.judging.hearing import Hearing
from decks.judging.numerals import roman
from decks.judging.phrases import Phrase
from decks.judging.terms import Judgement, Reason, Verdict, accepted, rejected
from decks.judging.vocabulary import HEDGES, NEGATIONS, SMALL

OR = re.compile(rf"\b(?:{'|'.join(sorted(HEDGES))}|ya da)\b", re.IGNORECASE)
GAMING = HEDGES | NEGATIONS
ASKS_FOR_A_NUMERAL = re.compile(r"\broman numeral|\b(?:roma|romen) rakam")


def judge(
    typed: Phrase, rights: list[Phrase], hearing: Hearing, rule: Callable[[Phrase], Judgement]
) -> Judgement | None:
    """For an answer that is not plainly wrong. `rule` judges one side of an "or"."""
    added = GAMING.intersection(typed.words).difference(*(right.words for right in rights))
    if added & HEDGES:
        sides = [hearing.read(side) for side in OR.split(typed.text) if side.strip()]
        are_all_right = len(sides) > 1 and all(rule(s).verdict is Verdict.ACCEPT for s in sides)
        return (
            accepted(Reason.VARIANT)
            if are_all_right and added <= HEDGES
            else rejected(Reason.HEDGE)
        )
    if added:
        return rejected(Reason.NEGATED)
    return rejected(Reason.FROM_THE_QUESTION) if _only_repeats(typed, rights, hearing) else None


def _only_repeats(typed: Phrase, rights: list[Phrase], hearing: Hearing) -> bool:
    """NATO is no answer to what NATO stands for, nor 10 to how the Romans wrote 10."""
    if hearing.asks(ASKS_FOR_A_NUMERAL):
        in_letters = roman(rights[0].plain) is not None
        return in_letters != (roman(typed.plain) is not None)
    # The question may offer the answer among its options.
    return _is_in(typed, hearing) and not any(_is_in(right, hearing) for right in rights)


def _is_in(phrase: Phrase, hearing: Hearing) -> bool:
    return all(word in SMALL or hearing.mentions(word) for word in phrase.words)
