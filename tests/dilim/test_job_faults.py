"""Real servers and commands that are stopped in the middle of an import or a print."""

import os
import signal
import sys
import time

import pytest

from tests.support import stored
from tests.support.jobs import (
    HIDDEN,
    import_held,
    kill_with_descendants,
    print_held,
)
from tests.support.pdf import pages
from tests.support.processes import command_of, descendants
from tests.support.site import PASSWORD, PATIENCE, Site, until

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="only Linux lists a process's children"),
]

ROWS = 300
SHEET = "\n".join(["text,answer", *(f"What follows {n}?,{n + 1}" for n in range(ROWS))])
IMPORT, PRINT = ("imports", {"text": SHEET, "deck": "big"}), ("prints", {"deck": "starter-en"})
PRINTED = "decks_card WHERE printed_at IS NOT NULL"


class Editor:
    def __init__(self, site):
        self.site = site
        signed_in = site.http("POST", "/api/v1/token/", {"username": "admin", "password": PASSWORD})
        self.token = f"Token {signed_in.json()['token']}"

    def ask(self, path, body=None):
        method = "POST" if body else "GET"
        return self.site.http(method, f"/api/v1/{path}/", body, Authorization=self.token)

    def start(self, path, body):
        return self.ask(path, body).json()["id"]

    def finished(self, number):
        until(lambda: self.ask(f"jobs/{number}").json().get("state") in ("done", "failed"))
        job = self.ask(f"jobs/{number}").json()
        assert job["state"] == "done", job
        return job

    def has_imported(self, number, tries):
        assert self.finished(number)["result"]["created"] == ROWS
        assert self.ask("decks/big").json()["question_count"] == ROWS
        assert stored.count(self.site, "decks_batch WHERE file_name = 'Pasted text'") == 1
        assert (stored.count(self.site, HIDDEN), self.tries(number)) == (0, tries)

    def has_printed(self, number, tries):
        result, pdf = self.finished(number)["result"], self.ask(f"jobs/{number}/download").content
        assert pages(pdf) and len(pdf) == result["size"]
        assert (stored.count(self.site, PRINTED), self.tries(number)) == (result["cards"], tries)
        assert len(list(self.site.folder.glob("data/job-files/*"))) == 1

    def tries(self, number):
        return stored.query(self.site, "SELECT tries FROM decks_job WHERE id = %s", [number])[0][0]


def kill_all(site):
    kill_with_descendants(site.process)


def terminate(site):
    (runner,) = descendants(site.process.pid, "run_jobs")
    site.process.terminate()
    assert site.process.wait(PATIENCE) == 0
    assert not command_of(runner)


@pytest.mark.parametrize("stop", [kill_all, terminate])
def test_a_job_is_taken_up_again_when_its_server_is_back(stocked, stop):
    editor = Editor(site := stocked.serve())
    with import_held(site, lambda: editor.start(*IMPORT)) as job:
        assert editor.ask("decks/big").status_code == 404
        stop(site)
    assert stored.count(site, HIDDEN) == ROWS
    site.serve()
    editor.has_imported(job, tries=2)

    job = editor.start(*PRINT)
    with print_held(site.process):
        stop(site)
    assert stored.count(site, PRINTED) == 0
    site.serve()
    editor.has_printed(job, tries=2)
    assert "Traceback" not in site.log


def test_a_job_outlives_its_server_and_the_next_server_leaves_it_alone(stocked):
    editor = Editor(site := stocked.serve())
    job, waiting = editor.start(*PRINT), editor.start(*IMPORT)
    with print_held(site.process):
        site.process.kill()
        site.process.wait()
        site.serve()
        starts_no_runner(site)
    editor.has_imported(waiting, tries=1)
    editor.has_printed(job, tries=1)


def starts_no_runner(site):
    """Check that no job runner starts in the time in which the server polls three times."""
    for _glance in range(15):
        assert not descendants(site.process.pid, "run_jobs")
        time.sleep(0.1)


def test_a_print_whose_typesetter_is_killed_is_tried_again(stocked):
    editor = Editor(stocked.serve())
    job = editor.start(*PRINT)
    with print_held(stocked.process) as typesetter:
        os.kill(typesetter, signal.SIGKILL)
    editor.has_printed(job, tries=2)


def test_two_servers_do_a_job_once_though_the_database_restarts(cluster, site, tmp_path_factory):
    site.environment["DATABASE_URL"] = cluster.new_database()
    editor = Editor(site.serve())
    with Site(tmp_path_factory.mktemp("other")) as other:
        other.environment = site.environment
        with import_held(site, lambda: editor.start(*IMPORT)) as job:
            cluster.restart("immediate")
        editor.has_imported(job, tries=2)

        job = editor.start(*PRINT)
        with print_held(site.process):
            cluster.restart("fast")
            starts_no_runner(other.serve())  # The lock in the database is free now.
        editor.has_printed(job, tries=2)
        download = f"/api/v1/jobs/{job}/download/"
        assert pages(other.http("GET", download, Authorization=editor.token).content)
        assert "Traceback" not in site.log + other.log


def test_a_killed_import_command_shows_nothing_and_a_server_clears_its_rows_away(stocked):
    site, before = stocked, stocked.exported()
    (site.folder / "q.csv").write_text(SHEET)
    command = ("import_questions", "q.csv", "--deck", "big")
    with import_held(site, lambda: site.start(*command)) as importing:
        kill_with_descendants(importing)
    assert site.exported() == before
    site.serve()
    until(lambda: not stored.count(site, "decks_batch WHERE finished_at IS NULL"))
    assert stored.count(site, "decks_question") == len(before)
    assert f"created: {ROWS}" in site.output_of(*command)


def test_a_killed_print_command_keeps_the_old_file_and_marks_no_card(stocked):
    (file := stocked.folder / "cards.pdf").write_text("last week's")
    command = ("print_deck", "starter-en", "-o", file)
    with stocked.start(*command) as printing, print_held(printing):
        printing.kill()
    assert (file.read_text(), stored.count(stocked, PRINTED)) == ("last week's", 0)
    stocked.output_of(*command)
    assert pages(file.read_bytes())


def test_a_server_finishes_an_update_that_was_killed_halfway(stocked):
    site, changed = stocked, "decks_question WHERE note = 'new'"
    for note in ("old", "new"):
        rows = [f"u{n},What follows {n}?,{n + 1},{note}" for n in range(5 * ROWS)]
        (site.folder / f"{note}.csv").write_text("\n".join(["uid,text,answer,note", *rows]))
    site.output_of("import_questions", "old.csv")
    with site.start("import_questions", "new.csv") as importing:
        until(lambda: stored.count(site, changed))
        kill_with_descendants(importing)
    site.serve()
    until(lambda: not stored.count(site, "decks_batch WHERE work_left <> ''"))
    assert stored.count(site, changed) == stored.count(site, "decks_change") == 5 * ROWS
