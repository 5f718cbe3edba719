import pytest

from decks.models import Question
from tests.support.bank import question


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("ISTANBUL", True),
        ("kulesi istanbul", True),
        ("cagdas", True),
        ("BYZANTION", True),
        ("İstanbul'da", True),
        ("istanbul ankara", False),
        ("%", False),
        ("_", False),
    ],
)
def test_a_search_matches_every_word_in_the_text_or_the_answers(db, query, found):
    question("İstanbul’da hangi çağdaş yapı?", "Çamlıca Kulesi", accept=["Byzantion"])
    assert Question.objects.search(query).exists() is found


def test_true_comes_before_false_whichever_is_right():
    for answer, wrong in [("True", "False"), ("False", "True")]:
        asked = Question(answer=answer, distractors=[wrong], needs_choices=True)
        assert asked.choices == ["True", "False"]
