import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from functools import partial
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection

from decks.locks import one_at_a_time
from decks.starters import load_starters
from dilim.management.base import DilimCommand
from dilim.serving import first_account, job_runner, network, risks, server
from dilim.serving.supervisor import Supervisor

MOST_WORKERS = 64


class Command(DilimCommand):
    help = "Serve the pages, the API and the game sockets."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--host", help="the address to listen on (default: 127.0.0.1)")
        add("--port", type=port, default=8000, help="default: 8000; 0 picks a free one")
        add("--lan", action="store_true", help="let phones on this network in")
        add("--workers", type=workers, default=1, help="processes (default: 1); needs PostgreSQL")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["workers"] > 1:
            check_several_can_work()  # before the database is made or upgraded
        super().handle(*args, **options)

    def run(self, options: Namespace) -> None:
        host = options.host or (network.EVERYWHERE if options.lan else "127.0.0.1")
        with network.listen(host, options.port) as listener, server.only_server():
            if password := first_account.create():
                self.show(f"Sign in as admin with the password {password} (shown only this once).")
            with one_at_a_time("starters"):
                for deck in load_starters():
                    self.say(f"Loaded the deck {deck.slug}.")
            risks.warn()
            connection.close()
            if settings.SITE_URL:
                self.say(f"It listens at {network.url_of(listener)}/")
            url = settings.SITE_URL or network.url_of(listener)
            if not network.is_loopback(listener):
                settings.ROOM_URL = url
            welcome = partial(self.welcome, url, lan=options.lan)
            with job_runner.working():
                if options.workers == 1:
                    server.Server(welcome).run([listener])
                else:
                    Supervisor(listener).run(options.workers, welcome)

    def welcome(self, url: str, *, lan: bool) -> None:
        if lan:
            self.show(network.terminal_qr(url, getattr(self.stdout, "encoding", None)))
        self.show(f"Dilim is ready at {url}/ (editors: {url}/admin/)")
        self.say(f"Its data is in {settings.DATA_DIR}. Stop it with Ctrl-C.")
        if not settings.ROOM_URL:
            self.say("Only this computer can reach it. For phones, add --lan (make run LAN=1).")

    def show(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


def check_several_can_work() -> None:
    if connection.vendor == "sqlite":
        raise CommandError(
            "More than one worker needs PostgreSQL: with SQLite, one could not hear what another "
            "writes. Set DATABASE_URL, or leave out --workers."
        )
    if sys.platform == "win32":
        raise CommandError(
            "On Windows a server has one worker. Start several servers on the same database."
        )


def workers(value: str) -> int:
    if not 1 <= int(value) <= MOST_WORKERS:
        raise ArgumentTypeError(f"the workers are a number from 1 to {MOST_WORKERS}")
    return int(value)


def port(value: str) -> int:
    if not 0 <= int(value) <= 65535:
        raise ArgumentTypeError("a port is a number from 0 to 65535")
    return int(value)
