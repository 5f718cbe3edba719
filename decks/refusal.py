class Refusal(Exception):
    """An act that cannot be done. The message is for the user, and says what to mend."""
