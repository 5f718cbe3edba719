"""Where SQLite and PostgreSQL differ by themselves. These run on both."""

from copy import deepcopy

import pytest
from django.core.management import CommandError, call_command
from django.db import connection, transaction
from django.db.backends.base import base
from django.test import Client

from decks.models import Question
from tests.support.bank import question
from tests.support.forms import fields_of
from tests.support.routes import address, routes
from tests.support.secrets import furnish

# PostgreSQL refuses each of these where SQLite would take it.
UNSTORABLE = ["a\0b", "ş" * 5000, "9" * 30]
# What buttons and scripts send, beside the fields of a page.
SENT = "question seen comment text answer name title venue move choose swap keep difficulty step"


@pytest.mark.django_db
def test_a_tag_is_found_whatever_the_case_of_a_to_z():
    tagged = question(tags=["Italy", "Şiir"])
    question("Another?", tags=["Italy’s kings"])
    for tag in ("Italy", "italy", "ITALY", "Şiir"):
        assert list(Question.objects.tagged(tag)) == [tagged], tag


def forms_on(client, path):
    page = client.get(path)
    fields = fields_of(page) if "html" in page.get("Content-Type", "") else {}
    fields = {name: fields[name] for name in fields.keys() - {None, "csrfmiddlewaretoken"}}
    typed = [name for name, values in fields.items() if values != ["on"]]
    for value in UNSTORABLE:
        yield dict.fromkeys(SENT.split(), value) | fields
        yield fields | dict.fromkeys(typed, value)


@pytest.mark.slow
@pytest.mark.postgresql
def test_no_form_fails_on_what_only_sqlite_could_store(admin_user, settings):
    settings.RATE_LIMITS = False
    parts, client, failed = furnish(admin_user), Client(raise_request_exception=False), set()
    client.force_login(admin_user)
    cookies = deepcopy(client.cookies)
    for route in {route for route, _view in routes() if not route.startswith("api/")}:
        if route != "admin/logout/":
            for form in forms_on(client, path := address(route, parts)):
                with transaction.atomic():
                    if (reply := client.post(path, form)).status_code >= 500:
                        failed.add(f"{route}: {reply.exc_info}"[:200])
                    transaction.set_rollback(True)
                client.cookies = deepcopy(cookies)
    assert not failed, "\n".join(sorted(failed))


@pytest.mark.parametrize("encoding", ["LATIN5", "SQL_ASCII"])
def test_a_database_that_is_not_utf_8_is_refused(site, cluster, encoding):
    site.environment["DATABASE_URL"] = cluster.new_database(options=f"ENCODING {encoding}")
    done = site.run("export_questions")
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and f"has the encoding {encoding}" in line


@pytest.mark.django_db(transaction=True)
@pytest.mark.postgresql
def test_too_old_a_postgresql_is_refused(monkeypatch):
    connection.close()
    with monkeypatch.context() as patch, pytest.raises(CommandError, match=r"14 or later.*13\.4"):
        patch.setattr(base, "RAN_DB_VERSION_CHECK", set())
        patch.setattr(connection, "get_database_version", lambda: (13, 4))
        call_command("export_questions")
