"""Comparing a typed answer with one right answer, by the kind of thing that it is."""

from functools import partial

from decks.judging import acronyms, dates, known, lists, numbers, people, texts
from decks.judging.hearing import Hearing
from decks.judging.pairing import have_something_alike
from decks.judging.phrases import Phrase
from decks.judging.spelling import Likeness, likeness
from decks.judging.terms import Judgement, Reason, accepted, doubted, rejected


def compare(
    typed: Phrase, right: Phrase, hearing: Hearing, *, whole: bool = True
) -> Judgement | None:
    """None where the two have nothing to do with each other. A list's parts are not `whole`."""
    if typed.whole == right.whole:
        return accepted(Reason.SAME_NUMBER if right.whole.isdecimal() else Reason.OTHER_WORDING)
    is_said_to_be_a_list = whole and hearing.is_for_a_list
    has_numbers = (right.has_number or typed.has_number) and not is_said_to_be_a_list
    if has_numbers and (ruled := _as_numbers(typed, right, hearing)):
        return ruled
    if right.whole in known.countries() and (ruled := _as_countries(typed, right)):
        return ruled
    if typed.whole[:1] == right.whole[:1] and (ruled := acronyms.judge(typed, right)):
        return ruled
    is_alike = have_something_alike(typed.words, right.words) or _are_compounds(typed, right)
    if not (is_alike or is_said_to_be_a_list):
        return None
    if whole and lists.is_list(right, hearing):
        by_part = partial(compare, hearing=hearing, whole=False)
        if ruled := lists.judge(typed, right, hearing, by_part):
            return ruled
    return _as_names(typed, right, hearing)


def _as_numbers(typed: Phrase, right: Phrase, hearing: Hearing) -> Judgement | None:
    # A slip in a number's name leaves a word where the answer has the number.
    has_a_word_more = sum(map(str.isalpha, typed.words)) > sum(map(str.isalpha, right.words))
    if has_a_word_more and likeness(typed.plain, right.plain, hearing.language) is Likeness.SLIP:
        return hearing.as_spelt(Likeness.SLIP, accepted(Reason.SAME_NUMBER))
    return dates.judge(typed, right, hearing) or numbers.judge(typed, right, hearing)


def _as_countries(typed: Phrase, right: Phrase) -> Judgement | None:
    countries = known.countries()
    if typed.whole not in countries:
        return None
    if countries[typed.whole] != countries[right.whole]:
        return rejected(Reason.OTHER_PLACE)
    return doubted(Reason.MAYBE_REWORDED, guess=True)  # its name in the other language


def _are_compounds(typed: Phrase, right: Phrase) -> bool:
    return right.whole in typed.whole or typed.whole in right.whole


def _as_names(typed: Phrase, right: Phrase, hearing: Hearing) -> Judgement | None:
    as_text = texts.judge(typed, right, hearing)
    if not people.is_person(right, hearing):
        return as_text
    return people.judge(typed, right, hearing, as_text)
