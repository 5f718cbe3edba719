"""The judge's steps, in order."""

import re

from rapidfuzz import fuzz, process

from decks.folding import fold
from decks.judging import doubts, gaming
from decks.judging.hearing import Hearing
from decks.judging.kinds import compare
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

MOST_WORDS = 40
MOST_COMPARED = 12
ASIDE = re.compile(r"\([^()]*\)")
A_YEAR_ASIDE = re.compile(r"(?<=[^\d\s]) ?\(\d{4}(?:[-–]\d{4})?\)\W*$")
LEAD_IN = re.compile(r"\W*i(?:['’]?[md]| am| would)? (?=think|guess|believe|say|sure|pretty)", re.I)
# A wrong first name or number outweighs a likeness to some other form of the answer.
CONTRADICTIONS = (Reason.OTHER_PERSON, Reason.OTHER_NUMBER_IN_NAME)


def judge(given: str, key: Key, rules: AnswerRules) -> Judgement:
    if given == key.answer and given.strip():
        return accepted(Reason.SAME)
    if len(given) > LONGEST_ANSWER:
        return rejected(Reason.TOO_LONG)
    hearing = Hearing(key, rules)
    typed = hearing.read(given)
    if not typed.plain:
        return rejected(Reason.EMPTY)
    rights = [hearing.read(text) for text in (key.answer, *key.accept)]
    wrongs = [hearing.read(text) for text in key.reject + key.distractors]
    return _by_the_editors_lists(typed, rights, wrongs, key) or _by_reading(
        typed, rights, wrongs, hearing
    )


def _by_the_editors_lists(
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


def _by_reading(
    typed: Phrase, rights: list[Phrase], wrongs: list[Phrase], hearing: Hearing
) -> Judgement:
    if len(typed.words) > MOST_WORDS:
        return rejected(Reason.TOO_LONG)
    typed, rights = _without_padding(typed, hearing), _forms(typed, rights, hearing)
    ruled = _best(typed, rights, hearing)
    if not ruled.guess and _is_right_but_for_a_remark(typed, rights, hearing):
        ruled = doubted(Reason.MORE_WORDS, guess=True)
    if ruled.verdict is Verdict.REJECT:
        is_unrelated = ruled.reason is Reason.DIFFERENT and not wrongs
        return (is_unrelated and doubts.judge(typed, rights, hearing)) or ruled
    gamed = gaming.judge(typed, rights, hearing, lambda side: _best(side, rights, hearing))
    return _beside_the_wrong_ones(typed, gamed or ruled, rights, wrongs, hearing)


def _without_padding(typed: Phrase, hearing: Hearing) -> Phrase:
    """Without "I think", whose I would be an initial, and without a film's year."""
    if "(" in typed.text and not any(map(str.isdecimal, hearing.key.answer)):
        typed = hearing.read(A_YEAR_ASIDE.sub("", typed.text))
    lead_in = typed.words[:1] in (("i",), ("im",), ("id",)) and LEAD_IN.match(typed.text)
    return hearing.read(typed.text[lead_in.end() :]) if lead_in else typed


def _is_right_but_for_a_remark(typed: Phrase, rights: list[Phrase], hearing: Hearing) -> bool:
    """One word in brackets may be a second guess; several are an explanation."""
    if "(" not in typed.text or not (aside := ASIDE.search(typed.text)) or " " not in aside[0]:
        return False
    bare = hearing.read(ASIDE.sub(" ", typed.text))
    return bool(bare.words) and _best(bare, rights, hearing).verdict is Verdict.ACCEPT


def _forms(typed: Phrase, listed: list[Phrase], hearing: Hearing) -> list[Phrase]:
    """What stands in brackets is optional. Of very many forms, only the nearest are compared."""
    if len(listed) > MOST_COMPARED:
        texts = [" ".join(form.words) for form in listed[1:]]
        near = process.extract(
            " ".join(typed.words), texts, scorer=fuzz.WRatio, limit=MOST_COMPARED
        )
        listed = [listed[0], *(listed[place + 1] for _text, _score, place in near)]
    bare = [hearing.read(ASIDE.sub(" ", form.text)) for form in listed if "(" in form.text]
    return [form for form in listed + bare if 0 < len(form.words) <= MOST_WORDS]


def _best(typed: Phrase, forms: list[Phrase], hearing: Hearing) -> Judgement:
    rulings = [ruled for form in forms if (ruled := compare(typed, form, hearing))]
    return max(rulings, key=_weight) if rulings else rejected(Reason.DIFFERENT)


def _weight(ruled: Judgement) -> tuple[bool, ...]:
    return (
        ruled.verdict is Verdict.ACCEPT,
        ruled.reason in CONTRADICTIONS,
        ruled.guess,
        ruled.verdict is Verdict.ASK,
        ruled.reason not in (Reason.DIFFERENT, Reason.SLIP),
    )


def _beside_the_wrong_ones(
    typed: Phrase, ruled: Judgement, rights: list[Phrase], wrongs: list[Phrase], hearing: Hearing
) -> Judgement:
    """An answer that would do as well for a wrong option shows no knowledge."""
    if not wrongs or ruled.verdict is Verdict.REJECT:
        return ruled
    wrongs = _forms(typed, wrongs, hearing)
    if any(typed.whole == wrong.whole for wrong in wrongs):
        return rejected(Reason.KNOWN_WRONG)
    right_words = {word for right in rights for word in right.words}
    if any(set(typed.words) >= set(w.words) and set(w.words) - right_words for w in wrongs):
        return rejected(Reason.HEDGE)
    # Under fixed rules, so that a stricter table never accepts more.
    rival = _best(typed, wrongs, Hearing(hearing.key, AnswerRules()))
    if rival.verdict is not Verdict.ACCEPT:
        is_tied = rival.reason is Reason.MAYBE_SLIP and ruled.reason in (Reason.SLIP, rival.reason)
        return doubted(Reason.LIKE_A_WRONG_ONE, guess=False) if is_tied and rival.guess else ruled
    if ruled.verdict is Verdict.ASK:
        return rejected(Reason.KNOWN_WRONG)
    is_surname = ruled.reason is Reason.SURNAME
    return doubted(Reason.MAYBE_SURNAME if is_surname else Reason.LIKE_A_WRONG_ONE, guess=False)
