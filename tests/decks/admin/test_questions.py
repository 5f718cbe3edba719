import html
import re

import pytest

from decks.models import Question
from tests.support.bank import deck_of, question

LIST = "/admin/decks/question/"
FORM = {"text": "Who?", "answer": "Ada", "language": "en", "difficulty": "easy", "status": "draft"}


def listed(client, address=LIST, **query):
    return list(client.get(address, query or None).context["cl"].queryset)


@pytest.mark.parametrize(
    "query",
    [
        {"q": "ISTANBUL"},
        {"category": "none"},
        {"language": "tr"},
        {"difficulty__exact": "hard"},
        {"status__exact": "draft"},
    ],
)
def test_search_and_each_filter_narrow_the_list(admin_client, query):
    question()
    wanted = question("İstanbul?", category="", language="tr", difficulty="hard", status="draft")
    assert listed(admin_client, **query) == [wanted]


def test_every_number_of_the_table_opens_a_list_of_that_many(admin_client):
    deck = deck_of(4, arts=1)
    deck.questions.add(question(category="", status="draft"), question(status="review"))
    question(language="tr"), question(status="retired")
    for page in ("/admin/", f"/admin/decks/deck/{deck.pk}/change/"):
        links = re.findall(r'<td><a href="([^"]+)">(\d+)</a>', admin_client.get(page).text)
        assert len(links) >= 24
        for address, count in links:
            assert len(listed(admin_client, html.unescape(address))) == int(count)


def test_a_new_question_has_its_lists_its_deck_and_its_writer(admin_client, admin_user):
    deck = deck_of(0)
    admin_client.post(LIST + "add/", FORM | {"accept": "Lovelace\r\n\r\n a|b ", "decks": deck.pk})
    written = deck.questions.get()
    assert (written.accept, written.created_by) == (["Lovelace", "a|b"], admin_user)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"status": "published"}, "Choose a colour"),
        ({"status": "published", "category": "arts", "needs_choices": "on"}, "needs its options"),
    ],
)
def test_a_refused_save_says_why_and_keeps_what_was_typed(admin_client, change, said):
    page = admin_client.post(LIST + "add/", FORM | change | {"accept": "Countess"}).text
    assert said in page and "Countess" in page
    assert not Question.objects.exists()


def test_a_save_does_not_undo_a_colleagues_unseen(admin_client):
    address = f"{LIST}{question().pk}/change/"
    admin_client.post(address, FORM | {"seen": 1, "answer": "Theirs"})
    page = admin_client.post(address, FORM | {"seen": 1, "answer": "Mine"})
    assert "with the answer “Theirs”" in page.text
    assert Question.objects.get().answer == "Theirs"
    admin_client.post(address, page.context["adminform"].form.data.dict())
    assert Question.objects.get().answer == "Mine"


def test_publishing_holds_back_what_has_no_colour(admin_client):
    chosen = [question(status="draft").pk, question(status="draft", category="").pk]
    page = admin_client.post(LIST, {"action": "publish", "_selected_action": chosen}, follow=True)
    assert "1 question was not" in page.text
    assert Question.objects.playable().get().pk == chosen[0]


def test_markup_stays_text(admin_client):
    markup = "<script>x</script>"
    stored, deck = question(markup, markup, accept=[markup]), deck_of(1)
    deck.name, deck.own_labels = markup, {"arts": markup}
    deck.save()
    pages = [LIST, f"{LIST}{stored.pk}/change/", f"/admin/decks/deck/{deck.pk}/change/", "/host/"]
    for page in (admin_client.get(address).text for address in pages):
        assert markup not in page and html.escape(markup) in page
