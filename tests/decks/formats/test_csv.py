import pytest

from decks import formats
from decks.formats.faults import Cause
from tests.support.files import rows

CLEAN = "Soru,Cevap,Kategori\nIğdır’ın dağı?,Ağrı Dağı,Coğrafya\nŞifre?,007,Eğlence\n"


def test_turkish_headings_and_categories_are_understood():
    assert [(row["text"], row["answer"], row["category"]) for row in rows(CLEAN)] == [
        ("Iğdır’ın dağı?", "Ağrı Dağı", "geography"),
        ("Şifre?", "007", "entertainment"),
    ]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("cp1254"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.partition("\n")[2].encode(),
        CLEAN.replace(" ", "\xa0").encode(),
        CLEAN.replace("\n", "\r").encode(),
        ("sep=;\n" + CLEAN.replace(",", ";")).encode(),
        ("Cuma gecesi,,\n,,\n" + CLEAN.replace("\n", "\n,,\n")).encode(),
        CLEAN.encode().decode("cp1252").encode(),
    ],
)
def test_a_sheet_gives_the_same_questions_however_it_was_saved(saved):
    assert rows(saved, language="tr") == rows(CLEAN)


@pytest.mark.parametrize("separator", [",", ", ", ";"])
@pytest.mark.parametrize("apostrophe", ["'", "''", "\\'"])
def test_cells_may_be_in_single_quotes(separator, apostrophe):
    cards = [("Which city, by size, leads?", "Tokyo"), ('Who sang "Jolene"?', "O'Hara")]
    lines = [
        separator.join("'" + cell.replace("'", apostrophe) + "'" for cell in cells)
        for cells in [("Question", "Answer"), *cards]
    ]
    assert [(row["text"], row["answer"]) for row in rows("\n".join(lines))] == cards


def test_single_quotes_within_cells_are_text():
    text = "Question,Options,Answer\n'Jaws' is by whom?,\"['Lee','Spielberg']\",Spielberg\n"
    text += "'Tis whose line?,\"['Poe','Ada']\",Poe\n"
    assert [(row["text"], row["distractors"]) for row in rows(text)] == [
        ("'Jaws' is by whom?", ["Lee"]),
        ("'Tis whose line?", ["Ada"]),
    ]


def test_a_single_quote_left_open_is_reported_as_it_was_typed():
    reading = formats.read(b"'Question','Answer'\n'Who?','Ada'\n'Why?,Because\n'How?','So'\n")
    assert [row.values["answer"] for row in reading.rows] == ["Ada", "So"]
    assert [(fault.cause, fault.cells) for fault in reading.faults] == [
        (Cause.UNCLOSED_QUOTE, {"text": "'Why?,Because"})
    ]


@pytest.mark.parametrize("named", ["B", "b", "2", "Femur"])
def test_the_answer_may_be_a_letter_a_position_or_the_text(named):
    (row,) = rows(f"Question,A,B,C,Answer\nLongest bone?,Tibia,Femur,Ulna,{named}")
    assert (row["answer"], row["distractors"]) == ("Femur", ["Tibia", "Ulna"])


def test_where_two_readings_fit_it_does_not_guess():
    reading = formats.read(b"Question,A,B,C,Answer\nOne and one?,3,1,2,2")
    assert [doubt.cause for doubt in reading.doubts] == [Cause.ANSWERS_AMBIGUOUS]


def test_lists_have_bars_between_their_entries():
    assert rows("text,answer,accept\nWho?,Osman Hamdi Bey,Osman Hamdi | a\\|b")[0]["accept"] == [
        "Osman Hamdi",
        "a|b",
    ]


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ('"Who wrote "Emma", and when?"', 'Who wrote "Emma", and when?'),
        ('"Who wrote "Well, well"?"', 'Who wrote "Well, well"?'),
        ('""Well, well, well.""', '"Well, well, well."'),
        ('"Emma" and "Persuasion" are by?', '"Emma" and "Persuasion" are by?'),
        ('"Who is on a 12" record?"', 'Who is on a 12" record?'),
    ],
)
def test_inner_quotes_that_were_not_doubled_are_mended(cell, text):
    (row,) = rows(f"question,answer\n{cell},Austen")
    assert (row["text"], row["answer"]) == (text, "Austen")


def test_an_answer_that_is_left_out_of_its_options_goes_in_with_a_notice():
    reading = formats.read(b"Question,A,B,Answer\nOne?,Fig,Oak,Fig\nTwo?,Fig,Oak,Elm")
    assert reading.rows[1].values == {
        "text": "Two?",
        "answer": "Elm",
        "distractors": ["Fig", "Oak"],
    }
    assert [(n.cause, n.place.line) for n in reading.notices] == [(Cause.ANSWER_LEFT_OUT, 3)]


def test_a_date_that_could_be_read_two_ways_is_refused():
    reading = formats.read(b"text,answer,review_by\nA?,a,1.02.2030\nB?,b,01/02/2030")
    assert [str(row.values["review_by"]) for row in reading.rows] == ["2030-02-01"]
    assert [fault.cause for fault in reading.faults] == [Cause.WANTS_DATE]


def test_a_fault_names_its_line_after_a_cell_of_two_lines():
    reading = formats.read(b'text,answer\n"Two\nlines?",Yes\nNone?,\n"Open?,No\nLast?,Yes')
    assert [row.values["text"] for row in reading.rows] == ["Two\nlines?", "Last?"]
    faults = {fault.place.line: fault.cause for fault in reading.faults}
    assert faults == {4: Cause.NO_ANSWER, 5: Cause.UNCLOSED_QUOTE}
