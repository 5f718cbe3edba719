class Refusal(Exception):
    """An act that cannot be done. The message is for the user, and says what to mend."""


class Interrupted(Refusal):
    """An act that was stopped from outside, and may well succeed at another try."""
