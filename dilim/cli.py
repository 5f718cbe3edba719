"""The `dilim` command."""

import gc
import os
import sys
from importlib.metadata import version

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class
from django.db import DatabaseError
from django.db.backends.signals import connection_created

from decks.refusal import Refusal

COMMANDS = (
    "serve",
    "import_questions",
    "export_questions",
    "build_deck",
    "print_deck",
    "judge",
    "simulate",
    "backup",
    "restore",
    "purge",
    "changepassword",
)


def main() -> None:
    # Not setdefault: a shell that is set up for another Django project must not steer this one.
    os.environ["DJANGO_SETTINGS_MODULE"] = "dilim.settings"
    try:
        set_up()
        run(sys.argv[1:])
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:  # as under `| head`; Python would complain again at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def set_up() -> None:
    """All that is imported stays, so the collector would only slow down the start and the exit."""
    gc.disable()
    django.setup()
    gc.freeze()
    gc.enable()


def run(arguments: list[str]) -> None:
    match arguments:
        case [] | ["-h" | "--help"]:
            print(usage())
        case ["--version" | "version"]:
            print(version("dilim"))
        case [name, *_] if name in COMMANDS:
            execute_from_command_line(["dilim", *arguments])
        case _:
            run_djangos(arguments)


def run_djangos(arguments: list[str]) -> None:
    """Django's commands get the same refusals as ours, if they turn to the database at all."""
    from dilim import database  # it needs the settings

    connection_created.connect(database.refuse_newer)
    try:
        if arguments[0] == "createsuperuser":
            database.migrate()
        execute_from_command_line(["dilim", *arguments])
    except Refusal as refusal:
        sys.exit(str(refusal))
    except DatabaseError as error:
        sys.exit(database.trouble(error))


def usage() -> str:
    lines = [f"  {name:<18}{load_command_class('dilim', name).help}" for name in COMMANDS]
    more = "`dilim COMMAND --help` gives a command's options; `dilim help` adds Django's commands."
    return "\n".join(["usage: dilim COMMAND [options]", "", *lines, "", more])
