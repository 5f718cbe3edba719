"""Any other answer: which words are missing or added, and whether they matter."""

import re

from decks.judging import known
from decks.judging.acronyms import stands_for
from decks.judging.hearing import Hearing
from decks.judging.lists import parts
from decks.judging.names import TITLES
from decks.judging.pairing import Pairing, pair
from decks.judging.phrases import Phrase
from decks.judging.spelling import Likeness, likeness
from decks.judging.terms import Judgement, Reason, accepted, doubted, rejected
from decks.judging.vocabulary import BODIES, FILLERS, OPPOSITES, ROUGHLY, SMALL, SORTS, TELLING
from decks.judging.words import Words, is_number

DESCRIBING = re.compile(r"...(?:al|ic|ous|ive|ern|ish|ed|ing|est)$")
OPTIONS_FOLLOW = re.compile(r"[,:?] ")
YEAR = re.compile(r"\d{4}")
OFFERS_A_CHOICE = re.compile(r"\b(?:or|veya|yoksa|m[iu])\b")


def judge(typed: Phrase, right: Phrase, hearing: Hearing) -> Judgement | None:
    paired = pair(typed.words, right.words, hearing.language)
    if _is_a_slip_with_a_space(paired, typed, right, hearing):
        return hearing.as_spelt(Likeness.SLIP, accepted(Reason.OTHER_WORDING))
    if SMALL.issuperset(paired.shared) and paired.missing:
        return None
    missing, extra = _missing(paired, typed, hearing), _extra(paired, right, hearing)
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


def _missing(paired: Pairing, typed: Phrase, hearing: Hearing) -> Words:
    """Lake Chad needs its lake, unless the question asks for one."""
    is_a_place = typed.plain in known.places()

    def is_free(word: str) -> bool:
        if word in SMALL or word in ROUGHLY or hearing.mentions(word):
            return not _tells(word)
        return not is_a_place and _is_optional(word, paired.extra, hearing)

    return tuple(word for word in paired.missing if not is_free(word))


def _extra(paired: Pairing, right: Phrase, hearing: Hearing) -> Words:
    # Where the question offers a choice, repeating it may name every option.
    options = _options(hearing) if all(map(hearing.mentions, right.words)) else ()
    is_a_place = right.plain in known.places()

    def is_free(word: str) -> bool:
        if word in FILLERS or word in ROUGHLY or stands_for(word, right.words):
            return True
        if word not in options and hearing.echoes(word):
            return word not in TELLING or len(paired.extra) > 1
        return not is_a_place and _is_optional(word, paired.missing, hearing)

    return tuple(word for word in paired.extra if not is_free(word))


def _options(hearing: Hearing) -> Words:
    """In "Which is smaller, Mars or Venus?", what stands after the comma."""
    if not hearing.asks(OFFERS_A_CHOICE):
        return ()
    lead, *offered = OPTIONS_FOLLOW.split(hearing.key.question, maxsplit=1)
    is_marked_off = offered and lead.lower().startswith(("wh", "hangi")) and " or " not in lead
    return hearing.read(offered[0]).words if is_marked_off else hearing.question.words


def _tells(word: str) -> bool:
    return word in TELLING or (len(word) == 1 and word != "a") or is_number(word)


def _is_optional(word: str, others: Words, hearing: Hearing) -> bool:
    """Mount and Lake are, but Lake Victoria is not Victoria Falls."""
    if word in TITLES:
        return hearing.is_about_a_person and TITLES.isdisjoint(others)
    return word in SORTS and all(SORTS.get(other, SORTS[word]) == SORTS[word] for other in others)


def _with_the_same_words(paired: Pairing, right: Phrase) -> Judgement:
    """Each word that was left out or added is free, but one may not stand in for another."""
    missing, extra = set(paired.missing) - FILLERS, set(paired.extra) - FILLERS
    if missing and extra and len({SORTS.get(word, word) for word in missing | extra}) > 1:
        return doubted(Reason.PARTLY, guess=not (missing & SORTS.keys() and extra & SORTS.keys()))
    names = [w for w in paired.shared if not (w in SORTS or w in SMALL or is_number(w))]
    has_one_number = sum(map(is_number, paired.shared)) <= 1
    if paired.in_order or (has_one_number and names == [w for w in right.words if w in names]):
        return accepted(Reason.OTHER_WORDING)
    return doubted(Reason.OTHER_ORDER, guess=has_one_number)


def _with_fewer_words(paired: Pairing, missing: Words, hearing: Hearing) -> Judgement | None:
    own = [word for word in paired.shared if not (word in SMALL or hearing.mentions(word))]
    if all(word in SORTS or word in BODIES or is_number(word) for word in own) and not _is_a_year(
        own
    ):
        return doubted(Reason.PARTLY, guess=False) if own else None
    if _is_a_year(own):  # of a longer date, or one end of a span
        return doubted(Reason.LESS_EXACT, guess=True)
    if any(map(_tells, missing)):
        return doubted(Reason.PARTLY, guess=len(own) > 2 * len(missing))
    return doubted(Reason.PARTLY, guess=len(missing) <= 2 * len(own) + 1)


def _is_a_year(words: list[str]) -> bool:
    return len(words) == 1 and YEAR.fullmatch(words[0]) is not None


def _with_more_words(paired: Pairing, extra: Words, typed: Phrase, right: Phrase) -> Judgement:
    """Either the player says more about the answer, or tries several."""
    several = len(parts(typed.text)) > len(parts(right.text)) or any(map(_tells, extra))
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
    if _is_a_description(right) and not any(map(_tells, missing + extra)):
        return doubted(Reason.MAYBE_REWORDED, guess=len(own) * 2 >= max(len(missing), len(extra)))
    # In a name, one word for another makes another thing: carbon dioxide and monoxide.
    is_a_swap = len(missing) == len(extra)
    return doubted(Reason.PARTLY, guess=len(own) >= max(2, len(extra)) and not is_a_swap)


def _is_a_description(right: Phrase) -> bool:
    """Running text, which can be put in other words. "Speed of light" is a term, and cannot."""
    written = right.text.split()
    is_running = any(word.islower() and word not in SMALL for word in written)
    is_a_term = len(written) <= 2 or (len(right.words) == 3 and right.words[1] == "of")
    return is_running and not is_a_term
