"""A database of the first release opens whole."""

import sqlite3

import psycopg

FIRST_RELEASE = """
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

first = [(app, "0001_initial") for app in ("accounts", "decks", "games")]
apps = MigrationExecutor(connection).migrate(first).apps
deck = apps.get_model("decks", "Deck").objects.create(name="Çarşı", slug="old", language="tr")
for text in ("Who is the current king of Spain?", "Which king rules Spain?"):
    deck.questions.create(text=text, answer="Felipe", accept=["Philip"], category="history")
"""


def test_old_questions_are_checked_filed_and_compared(site_on_either):
    site = site_on_either
    site.output_of("shell", "-c", FIRST_RELEASE)
    site.output_of("run_jobs")
    url = site.environment.get("DATABASE_URL")
    with psycopg.connect(url) if url else sqlite3.connect(site.folder / "data/dilim.sqlite3") as db:
        rows = db.execute("SELECT checks, text_key, answer_key FROM decks_question ORDER BY id")
        assert rows.fetchall() == [("will_date", "spain", "felip"), ("", "spain", "felip")]
        assert db.execute("SELECT likeness FROM decks_pair").fetchall() == [("reworded",)]
    assert [q["accept"] for q in site.exported("--deck", "old")] == [["Philip"]] * 2
