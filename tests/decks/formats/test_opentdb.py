import base64
import html
import json
from urllib.parse import quote, quote_plus

import pytest

from decks import formats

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
