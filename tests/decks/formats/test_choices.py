import pytest

from decks.formats.choices import needs_choices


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
