"""What can be wrong with a file or a row. `decks.importing.wording` puts it into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple


class Cause(Enum):
    # The whole file
    EMPTY = auto()
    TOO_LARGE = auto()
    TOO_LARGE_UNPACKED = auto()
    TOO_MANY_ROWS = auto()
    TOO_MANY_LINES = auto()
    TOO_MANY_COLUMNS = auto()
    LINE_TOO_LONG = auto()
    TOO_DEEP = auto()
    NOT_TEXT = auto()
    OLD_OFFICE = auto()
    A_DOCUMENT = auto()
    BROKEN_ZIP = auto()
    BROKEN_JSON = auto()
    BROKEN_XML = auto()
    BROKEN_YAML = auto()
    XML_ENTITIES = auto()
    YAML_ALIASES = auto()
    OTHER_XML = auto()
    NO_QUESTION_LIST = auto()
    NEWER_VERSION = auto()
    OTHER_FORMAT = auto()
    # A sheet, which its reader has to ask about
    NO_HEADER = auto()
    COLUMN_TWICE = auto()
    COLUMN_MISSING = auto()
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
    UNCLOSED_BRACE = auto()
    NO_SEPARATOR = auto()
    TOO_MANY_CELLS = auto()
    NO_SUCH_OPTION = auto()
    NOT_AN_OPTION = auto()
    ANSWER_UNCLEAR = auto()
    UID_TWICE = auto()
    OTHER_KIND = auto()
    # A reading that was chosen, or something that was left, and should be known
    ANSWER_LEFT_OUT = auto()
    COUNTED_FROM_ONE = auto()
    COLUMNS_IGNORED = auto()
    COLUMNS_GUESSED = auto()
    COLUMNS_SWAPPED = auto()
    COLOURS_BY_POSITION = auto()
    SHEET_SKIPPED = auto()
    LINE_SKIPPED = auto()
    SEVERAL_RIGHT = auto()
    TOLERANCE_LEFT = auto()
    PATTERN_LEFT = auto()
    MEDIA_LEFT = auto()


class Place(NamedTuple):
    line: int
    # Which question of a JSON file, counted from 1: the whole file may be one line.
    record: int | None = None
    sheet: str | None = None  # where the file has several


@dataclass(frozen=True)
class Fault:
    cause: Cause
    values: Mapping[str, object] = field(default_factory=dict)
    place: Place | None = None
    # What could be read of a faulty row, by headings that an import knows, to mend and bring again.
    cells: Mapping[str, str] = field(default_factory=dict)


class Unreadable(Exception):
    def __init__(
        self, cause: Cause, stood: Mapping[str, str] | None = None, /, **values: object
    ) -> None:
        super().__init__(cause, values)
        self.fault = Fault(cause, values, cells=stood or {})
