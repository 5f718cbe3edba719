"""The editor's own lists: other right answers, near misses, and wrong options."""

from decks.folding import fold
from decks.judging.forms import best, forms_of
from decks.judging.hearing import Hearing
from decks.judging.phrases import Phrase
from decks.judging.terms import (
    AnswerRules,
    Judgement,
    Key,
    Reason,
    Verdict,
    accepted,
    doubted,
    rejected,
)


def look_up(
    typed: Phrase, rights: list[Phrase], wrongs: list[Phrase], key: Key
) -> Judgement | None:
    if typed.plain not in [listed.plain for listed in rights + wrongs]:
        return None
    lists = (
        (rights[:1], accepted(Reason.SAME)),
        (wrongs[: len(key.reject)], rejected(Reason.KNOWN_WRONG)),
        (rights[1:], accepted(Reason.VARIANT)),
        (wrongs, rejected(Reason.KNOWN_WRONG)),
    )
    found = [(e.text, ruled) for listed, ruled in lists for e in listed if e.plain == typed.plain]
    # The closest likeness first: a wrong option may differ from the answer by one accent or sign.
    for form in (str.strip, fold) if wrongs else ():
        for text, ruled in found:
            if form(text) == form(typed.text):
                return ruled
    return found[0][1]


def beside_the_wrong_ones(
    ruled: Judgement, typed: Phrase, rights: list[Phrase], wrongs: list[Phrase], hearing: Hearing
) -> Judgement:
    """An answer that would do as well for a wrong option shows no knowledge."""
    wrongs = forms_of(wrongs, typed, hearing)
    if any(typed.whole == wrong.whole for wrong in wrongs):
        return rejected(Reason.KNOWN_WRONG)
    if _names_one(typed, rights, wrongs):
        return rejected(Reason.HEDGE)
    # Under fixed rules, so that a stricter table never accepts more.
    rival = best(typed, wrongs, Hearing(hearing.key, AnswerRules()))
    if rival.verdict is Verdict.ACCEPT and ruled.verdict is Verdict.ASK:
        return rejected(Reason.KNOWN_WRONG)
    if ruled.reason is Reason.SURNAME and rival.reason in (Reason.SURNAME, Reason.MAYBE_SURNAME):
        return doubted(Reason.MAYBE_SURNAME, guess=False)
    are_both_slips = {ruled.reason, rival.reason} <= {Reason.SLIP, Reason.MAYBE_SLIP}
    if rival.verdict is Verdict.ACCEPT or (are_both_slips and rival.guess):
        return doubted(Reason.LIKE_A_WRONG_ONE, guess=False)
    return ruled


def _names_one(typed: Phrase, rights: list[Phrase], wrongs: list[Phrase]) -> bool:
    right_words = {word for right in rights for word in right.words}
    named = (set(wrong.words) for wrong in wrongs if set(wrong.words) <= set(typed.words))
    return any(words - right_words for words in named)
