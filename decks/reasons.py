"""The judge's reasons, in words that a host can read out."""

from django.conf import settings
from django.utils.translation import gettext_lazy as _
from django.utils.translation import override

from decks.judging import Judgement, Reason, Verdict

REASONS = {
    Reason.SAME: _("That is the answer."),
    Reason.VARIANT: _("An accepted form of the answer."),
    Reason.SURNAME: _("The surname is enough."),
    Reason.NEAR_ENOUGH: _("The number is close enough."),
    Reason.SLIP: _("A spelling slip."),
    Reason.EMPTY: _("No answer was given."),
    Reason.KNOWN_WRONG: _("A known wrong answer."),
    Reason.WHOLE_NAME_NEEDED: _("The whole name is needed."),
    Reason.OTHER_NUMBER: _("Another number."),
    Reason.OTHER_PLACE: _("That is another place."),
    Reason.DIFFERENT: _("Another answer."),
    Reason.MAYBE_SURNAME: _("The surname alone may not be enough here."),
    Reason.MAYBE_SLIP: _("A spelling slip, or another word?"),
    Reason.PARTLY: _("Only partly like the answer."),
    Reason.SAME_NUMBER: _("The same number."),
    Reason.SAME_DATE: _("The same date."),
    Reason.SAME_PERSON: _("The same person."),
    Reason.WHOLE_LIST: _("The whole list."),
    Reason.OTHER_WORDING: _("The answer, worded a little differently."),
    Reason.ACRONYM: _("The answer and its initials count alike."),
    Reason.TOO_LONG: _("Too long for an answer."),
    Reason.SPELLING_COUNTS: _("Close, but spelling counts in this game."),
    Reason.OTHER_UNIT: _("Another unit."),
    Reason.OTHER_DATE: _("Another date."),
    Reason.OTHER_PERSON: _("Another person of that surname."),
    Reason.OTHER_NUMBER_IN_NAME: _("The number in it is wrong."),
    Reason.OTHER_LIST: _("The list is not the one asked for."),
    Reason.HEDGE: _("More than one guess."),
    Reason.NEGATED: _("It says what the answer is not."),
    Reason.FROM_THE_QUESTION: _("It only repeats the question."),
    Reason.LIKE_A_WRONG_ONE: _("It fits a wrong answer just as well."),
    Reason.MORE_WORDS: _("The answer is there, among other words."),
    Reason.OTHER_ORDER: _("The right words, in another order."),
    Reason.LESS_EXACT: _("Less exact than the answer."),
    Reason.MORE_EXACT: _("More exact than the answer. Is the rest right?"),
    Reason.MAYBE_PERSON: _("The surname fits. Is it the same person?"),
    Reason.MAYBE_ACRONYM: _("The initials fit. Is it the same thing?"),
    Reason.MAYBE_REWORDED: _("The same thing in other words?"),
}
VERDICTS = {
    Verdict.ACCEPT: _("Accepted"),
    Verdict.REJECT: _("Rejected"),
    Verdict.ASK: _("The host decides"),
}
PRESET_NAMES = {"strict": _("Strict"), "friendly": _("Friendly"), "family": _("Family")}


def worded(ruled: Judgement, language: str) -> dict[str, str | bool]:
    """The result of `dilim judge` and of the API."""
    with override(language if language in dict(settings.LANGUAGES) else "en"):
        reason = str(REASONS[ruled.reason])
    return {"verdict": ruled.verdict, "guess": ruled.guess, "reason": reason, "code": ruled.reason}
