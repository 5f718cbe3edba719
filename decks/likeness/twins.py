"""How two questions of one language are alike."""

from collections.abc import Mapping
from enum import StrEnum, auto

from rapidfuzz import fuzz

from decks.likeness.gist import NAME, ORDINARY, Gist

# Answers that many different questions have, so that sharing one says little.
TRUE_OR_FALSE = {"true", "false", "yes", "no", "dogru", "yanli", "evet", "hayir"}
# How much of the shorter text the longer must hold, where the answers agree.
ENOUGH = 0.4
ENOUGH_FOR_A_NUMBER = 0.5
ENOUGH_FOR_TRUE_OR_FALSE = 0.6
ENOUGH_FOR_A_RARE_ANSWER = 0.2
RARE = 2  # of the likeliest questions have it, at most
# A hundred copies of a question make a few hundred pairs, not five thousand.
MOST_TWINS = 3
SAME_SPELLING, NEAR_SPELLING = 88, 83


class Likeness(StrEnum):
    REWORDED = auto()
    TURNED_ROUND = auto()
    OTHER_ANSWER = auto()  # the same words, so one of the answers may be wrong


def twins_among(one: Gist, others: Mapping[int, Gist]) -> dict[int, Likeness]:
    """`others` are the likeliest in the bank, the very likeliest first."""
    is_rare = sum(other.answer_key == one.answer_key for other in others.values()) <= RARE
    found = ((number, likeness(one, other, is_rare)) for number, other in others.items())
    return dict([(number, alike) for number, alike in found if alike][:MOST_TWINS])


def likeness(one: Gist, other: Gist, is_rare_answer: bool = False) -> Likeness | None:
    if same_answer(one, other):
        is_twin = one.text == other.text or _ask_the_same(one, other, is_rare_answer)
        return Likeness.REWORDED if is_twin else None
    if spelt_alike(one, other) and _ask_the_same(one, other, is_rare_answer=False):
        return Likeness.REWORDED
    if one.text == other.text:
        return Likeness.OTHER_ANSWER
    return Likeness.TURNED_ROUND if _are_turned_round(one, other) else None


def clash(one: Gist, other: Gist) -> bool:
    """On one card, one of these would give the other away."""
    if likeness(one, other):
        return True
    return any(
        not _is_plain(told) and (_tells(teller, told) or same_answer(teller, told))
        for teller, told in [(one, other), (other, one)]
    )


def same_answer(one: Gist, other: Gist) -> bool:
    """Also "Pamuk" and "Orhan Pamuk"; but not "Henry VII" and "Henry VIII"."""
    shorter, longer = one.answer, other.answer
    if len(shorter) > len(longer):
        shorter, longer = longer, shorter
    if not shorter or "".join(shorter) == "".join(longer):
        return bool(shorter)
    return all(word in longer or _is_a_slip(word, longer) for word in shorter)


def spelt_alike(one: Gist, other: Gist) -> bool:
    """Two spellings of an answer, as "Şehrazat" and "Şehrazad"."""
    if fuzz.ratio(" ".join(one.answer), " ".join(other.answer)) < NEAR_SPELLING:
        return False
    numbers = [[word for word in each.answer if not word.isalpha()] for each in (one, other)]
    return numbers[0] == numbers[1]


def resemblance(one: Gist, other: Gist) -> float:
    """From 0 to 1: the share of the shorter text that the longer also has."""
    shared = _shared(one, other)
    shorter = min(sum(one.weights.values()), sum(other.weights.values()))
    return min(1, shared / shorter) if shared >= ORDINARY else 0


def _shared(one: Gist, other: Gist) -> float:
    return sum(max(one.weights[s], other.weights[s]) for s in one.weights.keys() & other.weights)


def _is_a_slip(word: str, meant: tuple[str, ...]) -> bool:
    may_slip = len(word) > 5 and word.isalpha()
    return may_slip and any(fuzz.ratio(word, other) >= SAME_SPELLING for other in meant)


def _ask_the_same(one: Gist, other: Gist, is_rare_answer: bool) -> bool:
    mine, theirs = one.weights.keys() - other.weights, other.weights.keys() - one.weights
    if all(any(stem[0].isdigit() for stem in own) for own in (mine, theirs)):
        return False  # such as the winners of two years
    if one.answer_key in TRUE_OR_FALSE:
        shares_two = len(one.weights) - len(mine) >= 2
        return shares_two and resemblance(one, other) >= ENOUGH_FOR_TRUE_OR_FALSE
    if _is_small_number(one):
        return resemblance(one, other) >= ENOUGH_FOR_A_NUMBER
    is_telling = is_rare_answer and _shared(one, other) >= NAME
    return resemblance(one, other) >= (ENOUGH_FOR_A_RARE_ANSWER if is_telling else ENOUGH)


def _are_turned_round(one: Gist, other: Gist) -> bool:
    """Each holds the other's answer: all of it, unless they have more in common."""
    if not (_tells(one, other) and _tells(other, one)):
        return False
    is_whole = _tells(one, other, share=1) and _tells(other, one, share=1)
    return is_whole or _shared(one, other) >= ORDINARY


def _is_plain(one: Gist) -> bool:
    return one.answer_key in TRUE_OR_FALSE or _is_small_number(one)


def _is_small_number(one: Gist) -> bool:
    return one.answer_key.isdigit() and len(one.answer_key) < 3


def _tells(teller: Gist, told: Gist, share: float = 0.5) -> bool:
    """The teller's text holds the other's answer, or at least its surname."""
    if teller.weights.keys().isdisjoint(told.answer_stems):
        return False
    # Whoever is asked "Which battle…?" is told nothing by the word "battle".
    secret = [stem for stem in told.answer_stems if stem not in told.weights]
    held = sum(stem in teller.weights for stem in secret)
    return held > 0 and held >= share * len(secret) and told.answer_key not in TRUE_OR_FALSE
