"""The bank's fixed words. The pure packages share them, so this module imports no Django."""

from enum import StrEnum


class Category(StrEnum):
    """The six colours, in their order on a card."""

    GEOGRAPHY = "geography"
    ENTERTAINMENT = "entertainment"
    HISTORY = "history"
    ARTS = "arts"
    SCIENCE = "science"
    SPORTS = "sports"


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Status(StrEnum):
    DRAFT = "draft"
    REVIEW = "review"
    PUBLISHED = "published"
    RETIRED = "retired"


class Kind(StrEnum):
    """What sort of thing an answer is."""

    TEXT = "text"
    PERSON = "person"
    NUMBER = "number"
    YEAR = "year"
    DATE = "date"
    LIST = "list"


# The most characters in a question or a note, in an answer, and in a name such as a source.
LONGEST_TEXT = 2000
LONGEST_ANSWER = 500
LONGEST_NAME = 200
LONGEST_UID = 64
LONGEST_DECK_NAME = 60
LONGEST_LABEL = 30  # a deck's own name for a colour
PICTURE_SUFFIXES = (".jpg", ".png")  # of stored media; any other is a sound

MOST_CARDS = 100_000
# The characters that each of a card's six questions may have, in the smallest type.
CARD_ROOM = 160
