"""A file's faults, in the reader's language."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from decks.formats.faults import Cause, Fault

SENTENCES = {
    Cause.EMPTY: _("The file holds no questions."),
    Cause.TOO_LARGE: _("The file is larger than %(megabytes)s MB. Split it into parts."),
    Cause.NOT_TEXT: _("This is not a text file. Save the questions as CSV or JSON."),
    Cause.BROKEN_JSON: _(
        "The JSON is broken or cut off at line %(line)s, column %(column)s. "
        "Look there for a missing quote, comma or bracket."
    ),
    Cause.TOO_DEEP: _("The JSON is nested too deeply to be a list of questions."),
    Cause.NO_QUESTION_LIST: _('The JSON has no list named "questions" or "results".'),
    Cause.NEWER_VERSION: _(
        "The file has format version %(version)s, and this Dilim reads version %(known)s. "
        "Upgrade Dilim."
    ),
    Cause.OTHER_FORMAT: _("The file is not in the format %(format)s."),
    Cause.NO_HEADER: _(
        "The file is neither JSON nor a sheet with a header. "
        'A sheet needs a column named "Question" and one named "Answer".'
    ),
    Cause.COLUMN_TWICE: _(
        'The columns "%(first)s" and "%(second)s" mean the same. Remove or rename one.'
    ),
    Cause.ANSWERS_AMBIGUOUS: _(
        'The answer "%(value)s" may be the text of one option or the place of another, and both '
        "readings fit the whole file. Name the right options in another way, such as by letter."
    ),
    Cause.NOT_A_RECORD: _("this is not a question: expected an object in { }."),
    Cause.NO_TEXT: _("the question has no text."),
    Cause.NO_ANSWER: _("the question has no answer."),
    Cause.TOO_LONG: _('"%(field)s" has %(length)s characters; the limit is %(longest)s.'),
    Cause.BAD_CHARACTER: _('"%(field)s" holds %(character)s, which is not a text character.'),
    Cause.WANTS_TEXT: _('"%(field)s" must be text, not a list or an object.'),
    Cause.WANTS_LIST: _('"%(field)s" must be a list of texts.'),
    Cause.WANTS_DATE: _('"%(field)s" is "%(value)s"; write a date such as 2030-12-31.'),
    Cause.UNKNOWN_VALUE: _('"%(field)s" is "%(value)s"; use one of %(allowed)s.'),
    Cause.UNKNOWN_LANGUAGE: _('"%(value)s" is not a language; use a code such as en or tr.'),
    Cause.BAD_ENCODING: _("this question is not in base64, as the rest of the file is."),
    Cause.UNCLOSED_QUOTE: _("a quotation mark opens a cell and is never closed."),
    Cause.TOO_MANY_CELLS: _(
        "this row has %(cells)s cells, but the sheet has %(columns)s columns. "
        "Put quotation marks round a cell that holds the separator."
    ),
    Cause.NO_SUCH_OPTION: _(
        'the answer is "%(value)s", but this row has only the options %(first)s to %(last)s.'
    ),
    Cause.NOT_AN_OPTION: _('the answer "%(value)s" is not among the options of this row.'),
    Cause.UID_TWICE: _('the uid "%(uid)s" is also that of another question, on line %(line)s.'),
    Cause.ANSWER_LEFT_OUT: _(
        'the answer "%(value)s" is none of the options, so all count as wrong.'
    ),
    Cause.COUNTED_FROM_ONE: _("The answer column was read as positions, with 1 for the first."),
    Cause.COLUMNS_IGNORED: _("These columns were not imported: %(names)s."),
}


def worded(fault: Fault) -> str:
    sentence = SENTENCES[fault.cause] % fault.values
    if fault.place is None:
        return sentence
    parts = {"line": fault.place.line, "record": fault.place.record, "fault": sentence}
    if fault.place.record:
        return gettext("Line %(line)s, question %(record)s: %(fault)s") % parts
    return gettext("Line %(line)s: %(fault)s") % parts
