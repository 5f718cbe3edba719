import re

CREDIT = re.compile(r"(?:\b|cc)by\b|attribution|at[ıi]f", re.IGNORECASE)


def asks_for_credit(licence: str) -> bool:
    """As the CC BY family does, by its short name or its long one, wherever a question is shown."""
    return bool(CREDIT.search(licence.replace("_", " ")))
