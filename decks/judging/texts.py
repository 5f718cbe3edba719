"""Any other answer: which words are missing or added, and whether they matter."""

import re

from decks.judging import known
from decks.judging.hearing import Hearing
from decks.judging.lists import parts
from decks.judging.names import TITLES
from decks.judging.pairing import Pairing, pair
from decks.judging.phrases import Phrase
from decks.judging.spare import extra_words, missing_words, tells
from decks.judging.spelling import Likeness, likeness
from decks.judging.terms import Judgement, Reason, accepted, doubted, rejected
from decks.judging.vocabulary import BODIES, FILLERS, OPPOSITES, SMALL, SORTS, TELLING
from decks.judging.words import Words, is_number

DESCRIBING = re.compile(r"...(?:al|ic|ous|ive|ern|ish|ed|ing|est)$")
YEAR = re.compile(r"\d{4}")


def judge(typed: Phrase, right: Phrase, hearing: Hearing) -> Judgement | None:
    paired = pair(typed.words, right.words, hearing.language)
    if _is_a_slip_with_a_space(paired, typed, right, hearing):
        return hearing.as_spelt(Likeness.SLIP, accepted(Reason.OTHER_WORDING))
    if SMALL.issuperset(paired.shared) and paired.missing:
        return None
    missing = missing_words(paired, typed, right, hearing)
    extra = extra_words(paired, typed, right, hearing)
    if (missing or extra) and paired.weakest is Likeness.FAINT and len(paired.shared) == 1:
        return None
    if missing and extra:
        ruled = _with_other_words(paired, missing, extra, right, hearing)
    elif missing:
        ruled = _with_fewer_words(paired, missing, hearing)
    elif extra:
        ruled = _with_more_words(paired, extra, typed, right)
    else:
        ruled = _with_the_same_words(paired, right)
    return ruled and hearing.as_spelt(paired.weakest, ruled)


def _is_a_slip_with_a_space(
    paired: Pairing, typed: Phrase, right: Phrase, hearing: Hearing
) -> bool:
    if len(typed.words) == len(right.words) or not (paired.missing or paired.extra):
        return False
    if any(len(word) <= 2 or word in TELLING for word in paired.missing + paired.extra):
        return False
    return likeness(typed.whole, right.whole, hearing.language) is Likeness.SLIP


def _with_the_same_words(paired: Pairing, right: Phrase) -> Judgement:
    """Each word that was left out or added is free, but one may not stand in for another."""
    missing, extra = set(paired.missing) - FILLERS, set(paired.extra) - FILLERS
    if missing and extra and len({SORTS.get(word, word) for word in missing | extra}) > 1:
        return doubted(Reason.PARTLY, guess=not (missing & SORTS.keys() and extra & SORTS.keys()))
    names = [w for w in paired.shared if not (w in SORTS or w in SMALL or is_number(w))]
    has_one_number = sum(map(is_number, paired.shared)) <= 1
    if paired.in_order or (has_one_number and names == [w for w in right.words if w in names]):
        return accepted(Reason.OTHER_WORDING)
    return doubted(Reason.OTHER_ORDER, guess=has_one_number and max(map(len, right.words)) > 1)


def _with_fewer_words(paired: Pairing, missing: Words, hearing: Hearing) -> Judgement | None:
    own = [word for word in paired.shared if not (word in SMALL or hearing.mentions(word))]
    if len(own) == 1 and YEAR.fullmatch(own[0]):  # of a longer date, or one end of a span
        return doubted(Reason.LESS_EXACT, guess=True)
    if all(word in SORTS or word in BODIES or is_number(word) for word in own):
        return doubted(Reason.PARTLY, guess=False) if own else None
    if "city" in missing and "".join(own) in known.countries():  # a capital is not its country
        return doubted(Reason.PARTLY, guess=False)
    if any(map(tells, missing)):
        return doubted(Reason.PARTLY, guess=len(own) > 2 * len(missing))
    return doubted(Reason.PARTLY, guess=len(set(missing) - SMALL) <= 2 * len(own) + 1)


def _with_more_words(paired: Pairing, extra: Words, typed: Phrase, right: Phrase) -> Judgement:
    """Either the player says more about the answer, or tries several."""
    several = len(parts(typed.text)) > len(parts(right.text)) or any(map(tells, extra))
    same_sort = right.plain in known.names() and not known.names().isdisjoint(extra)
    unknown = [w for w in extra if not (w in BODIES or w in SORTS or DESCRIBING.search(w))]
    # Beside a short answer, and outside a sentence, one more word is likely one more guess.
    in_a_sentence = len(set(paired.extra) - FILLERS) > len(extra)
    is_slight = len(unknown) < len(paired.shared) + in_a_sentence * 2 + (len(paired.shared) > 1)
    return doubted(Reason.MORE_WORDS, guess=is_slight and not (several or same_sort))


def _with_other_words(
    paired: Pairing, missing: Words, extra: Words, right: Phrase, hearing: Hearing
) -> Judgement | None:
    if any(map(is_number, missing)) and any(map(is_number, extra)):
        return rejected(Reason.OTHER_NUMBER_IN_NAME)
    if any(not row.isdisjoint(missing) and not row.isdisjoint(extra) for row in OPPOSITES):
        return rejected(Reason.DIFFERENT)
    common = SMALL | BODIES | TITLES | TELLING
    own = [w for w in paired.shared if not (w in common or w in SORTS or hearing.mentions(w))]
    if not own or paired.weakest is Likeness.FAINT:
        return None
    if max(map(len, missing + extra)) <= 2:  # vitamin C and vitamin D
        return rejected(Reason.DIFFERENT)
    if paired.weakest < Likeness.SLIP and len(own) == 1:
        return doubted(Reason.PARTLY, guess=False)
    if _is_a_description(right) and not any(map(tells, missing + extra)):
        others = max(len(set(missing) - SMALL), len(extra))
        return doubted(Reason.MAYBE_REWORDED, guess=len(own) * 2 >= others)
    # In a name, one word for another makes another thing: carbon dioxide and monoxide.
    is_a_swap = len(missing) == len(extra)
    return doubted(Reason.PARTLY, guess=len(own) >= max(2, len(extra)) and not is_a_swap)


def _is_a_description(right: Phrase) -> bool:
    """Running text, which can be put in other words. "Speed of light" is a term, and cannot."""
    written = right.text.split()
    is_running = any(word.islower() and word not in SMALL for word in written)
    is_a_term = len(written) <= 2 or (len(right.words) == 3 and right.words[1] == "of")
    return is_running and not is_a_term
