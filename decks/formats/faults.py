"""What can be wrong with a file or a row. `decks.importing.wording` puts it into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto


class Cause(Enum):
    # The whole file
    EMPTY = auto()
    TOO_LARGE = auto()
    NOT_TEXT = auto()
    BROKEN_JSON = auto()
    TOO_DEEP = auto()
    NO_QUESTION_LIST = auto()
    NEWER_VERSION = auto()
    OTHER_FORMAT = auto()
    NO_HEADER = auto()
    COLUMN_TWICE = auto()
    ANSWERS_AMBIGUOUS = auto()
    # One row
    NOT_A_RECORD = auto()
    NO_TEXT = auto()
    NO_ANSWER = auto()
    TOO_LONG = auto()
    BAD_CHARACTER = auto()
    WANTS_TEXT = auto()
    WANTS_LIST = auto()
    WANTS_DATE = auto()
    UNKNOWN_VALUE = auto()
    UNKNOWN_LANGUAGE = auto()
    BAD_ENCODING = auto()
    UNCLOSED_QUOTE = auto()
    TOO_MANY_CELLS = auto()
    NO_SUCH_OPTION = auto()
    NOT_AN_OPTION = auto()
    UID_TWICE = auto()
    # A reading that was chosen and should be known
    ANSWER_LEFT_OUT = auto()
    COUNTED_FROM_ONE = auto()
    COLUMNS_IGNORED = auto()


@dataclass(frozen=True)
class Place:
    line: int
    # Which question of a JSON file, counted from 1: the whole file may be one line.
    record: int | None = None


@dataclass(frozen=True)
class Fault:
    cause: Cause
    values: Mapping[str, object] = field(default_factory=dict)
    place: Place | None = None


class Unreadable(Exception):
    def __init__(self, cause: Cause, **values: object) -> None:
        super().__init__(cause, values)
        self.fault = Fault(cause, values)
