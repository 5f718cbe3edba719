from collections import Counter
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from decks.dealing import deal
from decks.drawing import UnknownSession, draw, open_session, reset_session
from decks.drawing.memory import MOST_WALKS, Memory
from decks.drawing.pile import Pile
from decks.drawing.sieve import Sieve
from decks.drawing.walk import Walk
from decks.importing.inserting import Inserter
from decks.models import Batch, Deck, DrawSession, Question
from tests.support.bank import deck_of, question

pytestmark = pytest.mark.django_db


@pytest.fixture
def bank():
    """Large enough to be walked: 1,200 questions, of which every other one is easy."""
    batch = Batch.objects.create(finished_at=timezone.now())
    rows = [{"text": f"{n}?", "difficulty": ["easy", "hard"][n % 2]} for n in range(1200)]
    Inserter(batch).insert(rows)
    # PostgreSQL's ids go on from the last test's.
    Question.objects.update(id=F("id") - Question.objects.first().pk + 1)
    return Question.objects.all()


def drain(rows, token, count=50):
    drawn = []
    while batch := draw(rows, count, token=token):
        drawn += [row.pk for row in batch]
    return drawn


def ids(rows):
    return sorted(row.pk for row in rows)


@pytest.mark.parametrize("highest", [0, 1, 2, 255, 256, 5000])
def test_a_walk_meets_every_number_once(highest):
    walk = Walk("seed", highest)
    assert walk.length > highest
    assert sorted(walk.stretch(0, 1) + walk.stretch(1, walk.length)) == list(range(walk.length))


def test_a_walk_favours_no_number_and_no_pair_of_neighbours():
    walks = [Walk(str(seed), 255).stretch(0, 11) for seed in range(2560)]
    numbers = Counter(n for walk in walks for n in walk[1:])
    steps = Counter((walk[n + 1] - walk[n]) % 256 for walk in walks for n in range(10))
    for counts in (numbers, steps):
        assert len(counts) >= 255
        # Chi-square, with 255 degrees of freedom: chance exceeds 345 once in 7,000 times.
        assert sum((count - 100) ** 2 / 100 for count in counts.values()) < 345


def test_a_question_after_a_gap_is_no_likelier_than_one_in_a_crowd(bank):
    crowd, scattered = ids(bank)[:100], ids(bank)[100::11]
    rows = bank.filter(pk__in=crowd + scattered).values("pk")
    Question.objects.exclude(pk__in=rows).update(language="tr")
    piles = (Pile(Sieve(bank.filter(language="en")), Memory(str(seed))) for seed in range(20))
    drawn = [row.pk for pile in piles for row in pile.take(30)]
    assert 240 < sum(pk in scattered for pk in drawn) < 360


def test_a_session_gets_every_question_once_whatever_the_filters(bank):
    token, easy = open_session(), bank.filter(difficulty="easy")
    first = ids(draw(bank, 50, token=token))
    second = drain(easy, token)
    assert set(second) == set(ids(easy)) - set(first)
    assert sorted(first + second + drain(bank, token, 200)) == ids(bank)


def test_a_late_draw_lists_nothing(bank):
    token, easy = open_session(), bank.filter(difficulty="easy")
    draw(easy, 1, token=token)
    for _ in range(5):
        draw(easy, 100, token=token)
    with CaptureQueriesContext(connection) as queries:
        assert len(draw(easy, 50, token=token)) == 50
    filtering = [query["sql"] for query in queries if "'easy'" in query["sql"]]
    assert filtering and all("tried.value" in sql for sql in filtering)


def test_questions_that_come_or_go_during_a_session_are_heeded(bank):
    token, easy = open_session(), bank.filter(difficulty="easy")
    first = ids(draw(easy, 100, token=token))
    easy.exclude(pk__in=first).first().delete()
    bank.update(difficulty="easy")
    question(id=bank.last().pk * 4, difficulty="easy")
    assert sorted(first + drain(easy, token, 200)) == ids(bank)


def test_a_sieve_that_is_kept_heeds_changes_and_then_needs_one_try(bank):
    sieve = Sieve(bank.filter(language="tr"), ["text"])
    assert draw(sieve, 10) == []
    bank.filter(difficulty="easy").update(language="tr")
    assert {row.difficulty for row in draw(sieve, 10)} == {"easy"}
    with CaptureQueriesContext(connection) as queries:
        assert len({row.text for row in draw(sieve, 10)}) == 10
    assert ["tried.value" in query["sql"] for query in queries] == [False, True]


def test_a_sieve_gives_the_first_that_pass(bank):
    sieve = Sieve(bank.filter(difficulty="easy"))
    assert [row.pk for row in sieve.rows([900, 1001, 5000, 7, 2, 501, 3], 3)] == [1001, 7, 501]


@pytest.mark.postgresql
def test_a_sieve_tries_its_ids_once_where_postgresql_takes_the_table_for_empty(bank):
    """It does so after a vacuum that found no row alive, until its next analysis."""
    with connection.cursor() as cursor, CaptureQueriesContext(connection) as queries:
        cursor.execute(
            "UPDATE pg_class SET reltuples = 0, relpages = 130 WHERE relname = 'decks_question'"
        )
        assert ids(Sieve(bank.filter(difficulty="easy")).rows([1, 2, 3, 4], 4)) == [1, 3]
        cursor.execute(f"EXPLAIN ANALYZE {queries[-1]['sql']}")
        (trying,) = [line for (line,) in cursor.fetchall() if "Scan on unnest" in line]
    assert trying.endswith("loops=1)")


def test_too_few_are_not_used_up():
    deck, token = deck_of(1), open_session()
    assert draw(deck.questions.all(), 7, token=token, at_least=7) == []
    assert draw(deck.questions.all(), 7, at_least=7) == []
    assert len(draw(deck.questions.all(), 7, token=token)) == 6


def test_nothing_comes_of_nothing():
    assert draw(Question.objects.all(), 5) == []
    question(id=5000)
    assert draw(Question.objects.none(), 5) == draw(Question.objects.filter(pk__in=[]), 5) == []


def test_a_question_in_two_decks_is_drawn_once_and_cards_are_remembered_apart():
    deck, token = deck_of(2), open_session()
    Deck.objects.create(slug="other").questions.set(deck.questions.all())
    deal(deck, seed=1)
    assert len(drain(Question.objects.filter(decks__isnull=False), token)) == 12
    assert sorted(drain(deck.cards.all(), token, 1)) == ids(deck.cards.all())


def test_of_two_draws_at_once_the_slower_one_draws_again(monkeypatch):
    rows, token, take, quicker = deck_of(1).questions.all(), open_session(), Pile.take, []

    def overtaken(pile, count):
        monkeypatch.undo()
        quicker.extend(draw(rows, 4, token=token))
        return take(pile, count)

    monkeypatch.setattr(Pile, "take", overtaken)
    assert ids(draw(rows, 4, token=token) + quicker) == ids(rows)


def test_a_question_that_is_withdrawn_as_it_is_picked_is_replaced(monkeypatch):
    rows, fetch, withdrawn = deck_of(1).questions.playable(), Sieve.rows, []

    def withdraw_first(sieve, among, most):
        if picked := rows.filter(pk__in=among).first():
            monkeypatch.undo()
            withdrawn.append(picked.pk)
            Question.objects.filter(pk=picked.pk).update(status="draft")
        return fetch(sieve, among, most)

    monkeypatch.setattr(Sieve, "rows", withdraw_first)
    assert ids(draw(rows, 5)) == ids(Question.objects.exclude(pk__in=withdrawn))


def test_a_reset_forgets():
    rows, token = deck_of(1).questions.all(), open_session()
    drain(rows, token)
    reset_session(token)
    assert sorted(drain(rows, token)) == ids(rows)


def test_a_session_lasts_for_six_idle_hours():
    rows, token = Question.objects.all(), open_session()
    for _ in range(2):
        DrawSession.objects.update(used_at=F("used_at") - timedelta(hours=5, minutes=59))
        assert draw(rows, 1, token=token) == []
    DrawSession.objects.update(used_at=F("used_at") - timedelta(hours=6, minutes=1))
    with pytest.raises(UnknownSession):
        draw(rows, 1, token=token)
    with pytest.raises(UnknownSession):
        reset_session(token)
    assert [open_session()] == [session.token for session in DrawSession.objects.all()]


def test_a_memory_stays_small():
    memory = Memory()
    memory.mark("questions", [7, 200_000])
    for n in range(3 * MOST_WALKS):
        memory.stop_at(f"walk {n}", n)
    assert len(memory.packed()) < 2000
    assert Memory.unpacked(memory.packed()) == memory
    assert memory.new_among("questions", [6, 7, 8, 200_000, 900_000]) == [6, 8, 900_000]
