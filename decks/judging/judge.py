"""The judge's steps, in order. The first that has something to say decides."""

from decks.folding import fold
from decks.judging import numbers, people, spelling
from decks.judging.terms import AnswerRules, Judgement, Key, Reason, accepted, doubted, rejected
from decks.judging.words import plain, words


def judge(given: str, key: Key, rules: AnswerRules) -> Judgement:
    return (
        by_the_editors_lists(given, key)
        or numbers.judge(given, key, rules)
        or people.judge(given, key, rules)
        or spelling.judge(given, key, rules)
        or by_shared_words(given, key)
        or rejected(Reason.DIFFERENT)
    )


def by_the_editors_lists(given: str, key: Key) -> Judgement | None:
    if not plain(given):
        return rejected(Reason.EMPTY)
    # The closest likeness first: a wrong option may differ from the answer by one accent or sign.
    for form in (str.strip, fold, plain):
        typed = form(given)
        if typed == form(key.answer):
            return accepted(Reason.SAME)
        if typed in map(form, key.reject):
            return rejected(Reason.KNOWN_WRONG)
        if typed in map(form, key.accept):
            return accepted(Reason.VARIANT)
        if typed in map(form, key.distractors):
            return rejected(Reason.KNOWN_WRONG)
    return None


def by_shared_words(given: str, key: Key) -> Judgement | None:
    """A part of the answer, or the answer among other words, is for a person to rule on."""
    typed = set(words(given))
    for right in (set(words(answer)) for answer in (key.answer, *key.accept)):
        if right and (typed <= right or right <= typed):
            # "Pacific" will do for "Pacific Ocean" when the question asks for an ocean.
            asked = set(words(key.question))
            return doubted(Reason.PARTLY, guess=typed ^ right <= asked and not typed <= asked)
    return None
