"""Ways to be right without knowing: hedges, negations, and repeating the question."""

import re

from decks.judging.hearing import Hearing
from decks.judging.lists import parts
from decks.judging.numerals import roman
from decks.judging.phrases import Phrase
from decks.judging.terms import Judgement, Reason, Verdict, accepted, rejected
from decks.judging.vocabulary import HEDGES, NEGATIONS, SMALL

OR = re.compile(rf"\b(?:{'|'.join(sorted(HEDGES))}|ya da)\b", re.IGNORECASE)
GAMING = HEDGES | NEGATIONS
ASKS_FOR_A_NUMERAL = re.compile(r"\broman numeral|\b(?:roma|romen) rakam")


def judge(ruled: Judgement, typed: Phrase, rights: list[Phrase], hearing: Hearing) -> Judgement:
    """What is left of a judgement that was no rejection."""
    added = GAMING.intersection(typed.words).difference(*(right.words for right in rights))
    if added <= HEDGES and ruled.verdict is Verdict.ASK and _are_all_right(typed, rights, hearing):
        return accepted(Reason.VARIANT)
    if added:
        return rejected(Reason.HEDGE if added & HEDGES else Reason.NEGATED)
    return rejected(Reason.FROM_THE_QUESTION) if _only_repeats(typed, rights, hearing) else ruled


def _are_all_right(typed: Phrase, rights: list[Phrase], hearing: Hearing) -> bool:
    """Several of the answers that the editor allows are no string of guesses."""
    several, listed = parts(OR.sub(";", typed.text)), {right.whole for right in rights}
    return len(several) > 1 and all(hearing.read(part).whole in listed for part in several)


def _only_repeats(typed: Phrase, rights: list[Phrase], hearing: Hearing) -> bool:
    """NATO is no answer to what NATO stands for, nor 10 to how the Romans wrote 10."""
    if hearing.asks(ASKS_FOR_A_NUMERAL):
        in_letters = roman(rights[0].plain) is not None
        return in_letters != (roman(typed.plain) is not None)
    # The question may offer the answer among its options.
    return _is_in(typed, hearing) and not any(_is_in(right, hearing) for right in rights)


def _is_in(phrase: Phrase, hearing: Hearing) -> bool:
    return all(word in SMALL or hearing.mentions(word) for word in phrase.words)
