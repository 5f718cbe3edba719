import base64
import html
import json
from urllib.parse import quote, quote_plus

import pytest

from decks import formats
from decks.formats.choices import needs_choices

RECORD = {
    "type": "multiple",
    "difficulty": "easy",
    "category": "Science & Nature",
    "question": 'What is in Zoë\'s "pie" & tea?',
    "correct_answer": "C++ & <b>",
}


@pytest.mark.parametrize(
    "encode",
    [html.escape, quote, quote_plus, lambda text: base64.b64encode(text.encode()).decode()],
)
def test_every_encoding_is_undone_once(encode):
    record = {key: encode(value) for key, value in RECORD.items()}
    record["incorrect_answers"] = [encode("&amp;"), encode("True")]
    (row,) = formats.read(json.dumps({"results": [record]}).encode()).rows
    assert row.values == {
        "text": RECORD["question"],
        "answer": "C++ & <b>",
        "distractors": ["&amp;", "True"],
        "difficulty": "easy",
        "category": "science",
        "topic": "Science & Nature",
        "source": "Open Trivia DB",
        "licence": "CC BY-SA 4.0",
    }


@pytest.mark.parametrize(
    ("text", "answer", "needed"),
    [
        ("Which of these is a fruit?", "Fig", True),
        ("Which one of the following is a fruit?", "Fig", True),
        ("Which language is not Indo-European?", "Hungarian", True),
        ("Figs are fruit.", "True", True),
        ("What grows on trees?", "All of the above", True),
        ("Aşağıdakilerden hangisi meyvedir?", "İncir", True),
        ("Hangisi meyve değildir?", "Pırasa", True),
        ('Which band recorded "Can\'t Stop"?', "Red Hot Chili Peppers", False),
        ("Which river crosses Cairo?", "Nile", False),
    ],
)
def test_some_questions_make_no_sense_without_their_options(text, answer, needed):
    assert needs_choices(text, answer, ["Other"]) is needed
