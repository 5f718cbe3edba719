"""The judge's reasons, in words that a host can read out."""

from django.utils.translation import gettext_lazy as _

from decks.judging import Reason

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
}
