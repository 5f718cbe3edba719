"""Each role against each page and action. A new page fails here until it has its row."""

import json

import pytest
from django.contrib.auth.models import Group
from django.test import Client

from accounts.models import User
from decks import jobs
from decks.admin.bulk import ACTIONS
from decks.admin.urls import PAGES
from decks.dealing import deal
from decks.editing.duplicates import scan
from decks.models import Question
from tests.support.bank import deck_of, fresh, member, question, staff
from tests.support.forms import LIST, client_of, edit, listed

EDITOR, WRITING, PRINTING = {"Editor"}, {"Editor", "Writer"}, {"Editor", "Host"}
ALL = WRITING | PRINTING
OPEN_TO = {
    "write/": WRITING,
    "write/save/": WRITING,
    "write/paste/": WRITING,
    "write/check/": WRITING,
    "hints/": WRITING,
    "try/": WRITING,
    "review/": EDITOR,
    "review/<int:pk>/": EDITOR,
    "duplicates/": EDITOR,
    "duplicates/scan/": EDITOR,
    "duplicates/<int:pk>/": EDITOR,
    "deleted/": WRITING,
    "deleted/<int:pk>/": WRITING,
    "question/<int:pk>/history/": ALL,
    "question/<int:pk>/restore/": WRITING,
    "question/<int:pk>/comment/": WRITING,
    "question/<int:pk>/translate/": WRITING,
    "question/<int:pk>/link/": WRITING,
    "deck/<int:pk>/deal/": PRINTING,
    "deck/<int:pk>/mend/": PRINTING,
    "deck/<int:pk>/print/": PRINTING,
    "deck/<int:pk>/publish/": EDITOR,
    "deck/<int:pk>/export/": PRINTING,
    "deck/<int:pk>/invite/": EDITOR,
    "deck/<int:pk>/revoke/": EDITOR,
    "deck/<int:pk>/cards/": PRINTING,
    "deck/<int:pk>/cards/<int:number>/<slug:category>/": PRINTING,
    "batch/upload/<int:pk>/reading/": EDITOR,
    "batch/upload/<int:pk>/colours/": EDITOR,
    "batch/upload/<int:pk>/import/": EDITOR,
    "batch/<int:pk>/faulty/": EDITOR,
    "batch/<int:pk>/undo/": EDITOR,
    "jobs/<int:pk>/": ALL | {None},
    "media/<path:name>": ALL,
    # Django's own
    "question/": ALL,
    "question/add/": WRITING,
    "question/<int:pk>/delete/": WRITING,
    "deck/": PRINTING,
    "deck/add/": EDITOR,
    "deck/<int:pk>/delete/": EDITOR,
    "batch/": EDITOR,
    "batch/add/": EDITOR,
    "../accounts/user/": set(),
    "../auth/group/": set(),
}


def address(route, deck, own, job):
    number = {"deck": deck.pk, "jobs": job.pk}.get(route.split("/")[0], own.pk)
    parts = {"<int:pk>": number, "<int:number>": 1, "<slug:category>": "arts", "<path:name>": "x"}
    for part, value in parts.items():
        route = route.replace(part, str(value))
    return f"/admin/decks/{route}".replace("decks/../", "")


def test_every_page_has_its_row():
    assert {route for route, _view, _role in PAGES} <= OPEN_TO.keys()


@pytest.mark.parametrize("group", ["Writer", "Editor", "Host", None])
def test_each_role_reaches_its_pages_and_no_other(db, group):
    user, deck = member(group) if group else staff(), deck_of(2)
    deal(deck, cards=1)
    things = deck, question(status="draft", created_by=user), jobs.start(scan, "", "/", by=user)
    client = client_of(user)
    for route, groups in OPEN_TO.items():
        page = address(route, *things)
        for send in (client.get, client.post):
            assert (send(page).status_code != 403) == (group in groups), (route, send)
        assert Client().post(page)["Location"].startswith("/admin/login/"), route


@pytest.mark.parametrize(
    ("group", "offered"),
    [
        ("Editor", {"publish", "export", "export_as", *ACTIONS}),
        ("Writer", {"export", "export_as", *ACTIONS}),
        ("Host", {"export", "export_as"}),
    ],
)
def test_each_role_has_its_actions(db, group, offered):
    client, stored = client_of(member(group)), question(status="draft")
    choices = client.get(LIST).context["action_form"].fields["action"].choices
    assert {name for name, _label in choices if name} == offered
    for action in {"publish", *ACTIONS} if group != "Editor" else ():
        sent = {"action": action, "_selected_action": stored.pk, "post": "yes", "value": "review"}
        client.post(LIST, sent)
        assert (fresh(stored).revision, stored.decks.count()) == (1, 0), action


def test_a_writer_sees_and_changes_only_their_own(writer):
    own, other = question("Mine?", created_by=writer.user), question("Theirs?", status="draft")
    assert listed(writer) == [own]
    assert "Theirs?" not in writer.get(f"{LIST}{other.pk}/change/", follow=True).text
    for page in ("change", "delete", "history", "restore", "comment", "translate", "link"):
        sent = {"text": "Taken?", "post": "yes", "comment": "Hi", "seen": 1}
        assert writer.post(f"{LIST}{other.pk}/{page}/", sent).status_code in (302, 404), page
    assert (fresh(other).text, other.changes.count()) == ("Theirs?", 0)
    hints = writer.post(
        "/admin/decks/hints/", {"text": "Theirs?", "answer": "Paris", "language": "en"}
    )
    assert hints.context["similar"] == []


def test_a_writer_cannot_publish_by_any_way(writer):
    own = question(status="draft", created_by=writer.user)
    edit(writer, own, status="published")
    writer.post(
        LIST,
        {"action": "set_status", "_selected_action": own.pk, "post": "yes", "value": "published"},
    )
    row = {"text": "A?", "answer": "a", "category": "arts", "difficulty": "easy", "language": "en"}
    rows = json.dumps([row])
    assert (
        writer.post("/admin/decks/write/save/", {"status": "published", "rows": rows}).status_code
        == 400
    )
    assert not Question.objects.playable().exists()


def test_a_writer_cannot_delete_what_is_published(writer):
    own = question(created_by=writer.user)
    assert writer.post(f"{LIST}{own.pk}/delete/", {"post": "yes"}).status_code == 403
    writer.post(LIST, {"action": "delete_selected", "_selected_action": own.pk, "post": "yes"})
    assert Question.objects.count() == 1


def test_a_host_reads_a_question_and_cannot_save_it(db):
    host, stored = client_of(member("Host")), question()
    assert stored.text in host.get(f"{LIST}{stored.pk}/change/").text
    assert host.post(f"{LIST}{stored.pk}/change/", {"text": "Taken?"}).status_code == 403


def test_a_new_account_with_a_role_can_enter_the_admin(admin_client):
    password = dict.fromkeys(["password1", "password2"], "a long password")
    sent = {
        "username": "ece",
        "usable_password": "true",
        "groups": Group.objects.get(name="Writer").pk,
    }
    admin_client.post("/admin/accounts/user/add/", sent | password)
    assert client_of(User.objects.get(username="ece")).get("/admin/decks/write/").status_code == 200
