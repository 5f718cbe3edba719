from decks.dealing import deal
from decks.models import Deck, Question
from decks.terms import Category
from tests.support.bank import deck_of, hands, question
from tests.support.rest import body_of, refusal


def test_a_deck_is_made_found_changed_and_deleted(editor):
    made = editor.post("decks/", {"name": "Işık Gecesi", "labels": {"arts": "Nine", "sports": ""}})
    assert body_of(made, 201).items() >= {"slug": "isik-gecesi", "labels": {"arts": "Nine"}}.items()
    deck_of(1)
    assert editor.listed("decks/?search=ISIK", "slug") == ["isik-gecesi"]
    assert refusal(editor.patch("decks/isik-gecesi/", {"slug": "pub"})).startswith("slug:")
    assert body_of(editor.patch(made["Location"], {"public": True}, If_Match=made["ETag"]))[
        "public"
    ]
    refusal(editor.send("DELETE", made["Location"], If_Match=made["ETag"]), 412)
    assert editor.send("DELETE", "decks/pub/").status_code == 204
    assert (Deck.objects.get().own_labels, Question.objects.count()) == ({"arts": "Nine"}, 6)


def test_a_deck_counts_only_the_questions_that_the_account_may_read(editor, writer):
    deck_of(1).questions.add(question(created_by=writer.user))
    assert [each.listed("decks/", "question_count") for each in (editor, writer)] == [[7], [1]]


def test_a_deal_gives_cards_of_six_colours_or_says_what_is_short(host):
    deck_of(0, "empty"), deck_of(3)
    assert "needs 1 more" in refusal(host.post("decks/empty/deal/"), 409)
    assert body_of(host.post("decks/pub/deal/", {"cards": 2, "seed": 1}))["cards"] == 2
    cards = host.read("decks/pub/cards/")["results"]
    assert [[each["category"] for each in card["questions"]] for card in cards] == [[*Category]] * 2
    assert host.read("decks/pub/cards/2/") == cards[1]
    assert host.read("decks/pub/")["card_count"] == 2


def test_a_place_is_swapped_and_a_gap_is_mended(host):
    deal(deck := deck_of(2), cards=1)
    spare = deck.questions.get(category="arts", slots=None)
    seen, swap = host.get("decks/pub/cards/1/")["ETag"], {"category": "arts", "question": spare.pk}
    body_of(host.post("decks/pub/cards/1/swap/", swap, If_Match=seen))
    assert hands(deck)[1]["arts"] == spare
    refusal(host.post("decks/pub/cards/1/swap/", swap, If_Match=seen), 412)
    Question.objects.filter(pk=spare.pk).update(status="retired")
    assert host.read("decks/pub/cards/1/")["troubles"] == {"arts": "unfit"}
    refusal(host.get("decks/pub/cards/random/"), 409)
    assert body_of(host.post("decks/pub/mend/")) == {"mended": [1], "with_gaps": 0}


def test_a_session_draws_everything_once_until_it_is_reset(host):
    deal(deck := deck_of(3))
    deck.questions.add(question(status="draft"))
    session = body_of(host.post("public/sessions/"), 201)["session"]
    cards = f"decks/pub/cards/random/?session={session}"
    questions = f"questions/random/?deck=pub&amount=7&session={session}"
    assert sorted(host.read(cards)["number"] for _ in range(3)) == [1, 2, 3]
    drawn = [pk for _ in range(3) for pk in host.listed(questions, "id")]
    assert sorted(drawn) == sorted(each.pk for each in deck.questions.playable())
    assert {body_of(host.get(path), 409)["code"] for path in (cards, questions)} == {"none_left"}
    assert host.post(f"public/sessions/{session}/reset/").status_code == 204
    assert len(host.listed(questions)) == 7
    assert refusal(host.get("questions/random/?session=other"), 404).startswith("session:")
