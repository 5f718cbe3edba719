"""A PostgreSQL server of the tests' and the benchmarks' own."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from tests.support.programs import missing

USER = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def query(url, sql, parameters=None):
    """One statement on a connection of its own. Returns its rows, if it has any."""
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(sql, parameters)
        return cursor.fetchall() if cursor.description else None


def new_database(server, template=None, options=""):
    """Returns its URL. `template` is the URL of one to copy, which nobody may be using."""
    origin, name = server.rpartition("/")[0], f"dilim_{secrets.token_hex(4)}"
    source = template.rpartition("/")[2] if template else "template0"
    query(f"{origin}/postgres", f"CREATE DATABASE {name} TEMPLATE {source} {options}")
    return f"{origin}/{name}"


class Cluster:
    """After a stop it starts on the same port again, with its databases."""

    def __init__(self, program, folder, settings):
        self.program, self.folder, self.settings = program, folder, settings
        self.port = free_port()

    def url_of(self, name):
        return f"postgres://dilim@127.0.0.1:{self.port}/{name}"

    def new_database(self, template=None, options=""):
        return new_database(self.url_of("postgres"), template, options)

    def drop(self, url):
        query(self.url_of("postgres"), f"DROP DATABASE {urlsplit(url).path[1:]} WITH (FORCE)")

    @property
    def running(self):
        return (self.folder / "data/postmaster.pid").exists()

    def create(self, language):
        options = "-U dilim -A trust -E UTF8 --locale=C --no-sync"
        if language:
            options += f" --locale-provider=icu --icu-locale={language}"
        self._pg_ctl("init", "-o", options)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder}"
        options += "".join(f" -c {name}={value}" for name, value in self.settings.items())
        self._pg_ctl("start", "-l", self.folder / "log", "-o", options)

    def stop(self, mode="fast"):
        """`fast` ends the sessions in good order; `immediate` is a crash."""
        self._pg_ctl("stop", "-m", mode)

    def restart(self, mode="fast"):
        self.stop(mode)
        self.start()

    def _pg_ctl(self, *arguments):
        command = [self.program, "--silent", "--timeout=180", "-D", self.folder / "data"]
        subprocess.run([*command, *arguments], user=USER, cwd=self.folder, check=True)


@contextmanager
def cluster(language=None, **settings):
    """A running `Cluster`, which sorts and folds case as `language` does, or by ASCII."""
    program = shutil.which("pg_ctl") or max(
        Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=""
    )
    if not program:
        missing("needs PostgreSQL's server: apt-get install postgresql")
    with tempfile.TemporaryDirectory() as folder:
        if USER:
            shutil.chown(folder, USER)
        made = Cluster(program, Path(folder), {"fsync": False} | settings)
        made.create(language)
        made.start()
        try:
            yield made
        finally:
            if made.running:
                made.stop("immediate")
