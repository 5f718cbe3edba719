"""The forms of an answer that are worth comparing, and the best judgement among them."""

import re

from rapidfuzz import fuzz, process

from decks.judging.hearing import Hearing
from decks.judging.kinds import compare
from decks.judging.phrases import Phrase
from decks.judging.terms import Judgement, Reason, Verdict, rejected

MOST_WORDS = 40
MOST_COMPARED = 12
ASIDE = re.compile(r"\([^()]*\)")
# A wrong first name or number outweighs a likeness to some other form of the answer.
CONTRADICTIONS = (Reason.OTHER_PERSON, Reason.OTHER_NUMBER_IN_NAME)


def forms_of(listed: list[Phrase], typed: Phrase, hearing: Hearing) -> list[Phrase]:
    """What stands in brackets is optional. Of very many forms, only the nearest are compared."""
    forms = []
    for form in listed if len(listed) <= MOST_COMPARED else _nearest(listed, typed):
        forms.append(form)
        if "(" in form.text:
            forms.append(hearing.read(ASIDE.sub(" ", form.text)))
    return [form for form in forms if 0 < len(form.words) <= MOST_WORDS]


def _nearest(listed: list[Phrase], typed: Phrase) -> list[Phrase]:
    texts = [" ".join(form.words) for form in listed[1:]]
    near = process.extract(" ".join(typed.words), texts, scorer=fuzz.WRatio, limit=MOST_COMPARED)
    return [listed[0], *(listed[place + 1] for _text, _score, place in near)]


def best(typed: Phrase, forms: list[Phrase], hearing: Hearing) -> Judgement:
    rulings = [ruled for form in forms if typed.words and (ruled := compare(typed, form, hearing))]
    return max(rulings, key=_weight) if rulings else rejected(Reason.DIFFERENT)


def _weight(ruled: Judgement) -> tuple[bool, ...]:
    return (
        ruled.verdict is Verdict.ACCEPT,
        ruled.reason in CONTRADICTIONS,
        ruled.guess,
        ruled.verdict is Verdict.ASK,
        ruled.reason not in (Reason.DIFFERENT, Reason.SLIP),
    )
