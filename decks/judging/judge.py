"""The judge's steps, in order."""

import re

from decks.judging import doubts, editor, gaming, known
from decks.judging.forms import ASIDE, MOST_WORDS, best, forms_of
from decks.judging.hearing import Hearing
from decks.judging.numerals import numerals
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
from decks.terms import LONGEST_ANSWER

A_YEAR_ASIDE = re.compile(r"(?<=[^\d\s]) ?\(\d{4}(?:[-–]\d{4})?\)\W*$")
I_THINK = re.compile(r"\bi(?:['’]?[md]| am| would)? (?=think|guess|believe|say|sure|pretty)", re.I)


def judge(given: str, key: Key, rules: AnswerRules) -> Judgement:
    if given == key.answer and given.strip():
        return accepted(Reason.SAME)
    if len(given) > LONGEST_ANSWER:
        return rejected(Reason.TOO_LONG)
    hearing = Hearing(key, rules)
    typed = hearing.read(given)
    if not typed.plain:
        return rejected(Reason.EMPTY)
    rights = list(map(hearing.read, (key.answer, *key.accept)))
    wrongs = list(map(hearing.read, key.reject + key.distractors))
    return editor.look_up(typed, rights, wrongs, key) or _by_reading(typed, rights, wrongs, hearing)


def load_tables() -> None:
    """The names and numbers that the first answer would otherwise wait for."""
    known.names()
    for language in known.LANGUAGES:
        numerals(language)


def _by_reading(
    typed: Phrase, rights: list[Phrase], wrongs: list[Phrase], hearing: Hearing
) -> Judgement:
    if len(typed.words) > MOST_WORDS:
        return rejected(Reason.TOO_LONG)
    typed = _without_padding(typed, hearing)
    rights = forms_of(rights, typed, hearing)
    ruled = best(typed, rights, hearing)
    if "(" in typed.text and not ruled.guess and _is_right_but_for_a_remark(typed, rights, hearing):
        ruled = doubted(Reason.MORE_WORDS, guess=True)
    if ruled.verdict is Verdict.REJECT:
        is_unrelated = ruled.reason is Reason.DIFFERENT and rights and typed.words
        ruled = (doubts.judge(typed, rights, hearing) if is_unrelated else None) or ruled
    else:
        ruled = gaming.judge(ruled, typed, rights, hearing)
    if wrongs and ruled.verdict is not Verdict.REJECT:
        return editor.beside_the_wrong_ones(ruled, typed, rights, wrongs, hearing)
    return ruled


def _without_padding(typed: Phrase, hearing: Hearing) -> Phrase:
    """Without "I think", whose I would be an initial, and without a film's year."""
    if "(" in typed.text and not any(map(str.isdecimal, hearing.key.answer)):
        typed = hearing.read(A_YEAR_ASIDE.sub("", typed.text))
    if "i" in typed.words or "im" in typed.words or "id" in typed.words:
        return hearing.read(I_THINK.sub("", typed.text))
    return typed


def _is_right_but_for_a_remark(typed: Phrase, rights: list[Phrase], hearing: Hearing) -> bool:
    """One word in brackets may be a second guess; several are an explanation."""
    aside = ASIDE.search(typed.text)
    if aside is None or " " not in aside[0]:
        return False
    return best(hearing.read(ASIDE.sub(" ", typed.text)), rights, hearing).verdict is Verdict.ACCEPT
