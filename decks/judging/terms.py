from dataclasses import dataclass
from enum import StrEnum, auto


@dataclass(frozen=True)
class Key:
    """What the editor wrote about a question's answer."""

    answer: str
    question: str = ""
    accept: tuple[str, ...] = ()
    reject: tuple[str, ...] = ()
    distractors: tuple[str, ...] = ()
    kind: str = ""
    language: str = "en"


@dataclass(frozen=True)
class AnswerRules:
    """What the table agreed."""

    surname: bool = True
    typos: bool = True
    number_tolerance: float = 0  # a percentage


class Verdict(StrEnum):
    ACCEPT = auto()
    REJECT = auto()
    ASK = auto()


class Reason(StrEnum):
    SAME = auto()
    VARIANT = auto()
    SURNAME = auto()
    NEAR_ENOUGH = auto()
    SLIP = auto()
    EMPTY = auto()
    KNOWN_WRONG = auto()
    WHOLE_NAME_NEEDED = auto()
    OTHER_NUMBER = auto()
    OTHER_PLACE = auto()
    DIFFERENT = auto()
    MAYBE_SURNAME = auto()
    MAYBE_SLIP = auto()
    PARTLY = auto()


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    guess: bool  # what counts where nobody rules
    reason: Reason


def accepted(reason: Reason) -> Judgement:
    return Judgement(Verdict.ACCEPT, True, reason)


def rejected(reason: Reason) -> Judgement:
    return Judgement(Verdict.REJECT, False, reason)


def doubted(reason: Reason, *, guess: bool) -> Judgement:
    return Judgement(Verdict.ASK, guess, reason)
