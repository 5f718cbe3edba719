"""The `dilim` command."""

import gc
import os
import sys
from importlib.metadata import version

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class

COMMANDS = (
    "serve",
    "import_questions",
    "export_questions",
    "build_deck",
    "print_deck",
    "judge",
    "simulate",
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
        case _:
            execute_from_command_line(["dilim", *arguments])


def usage() -> str:
    lines = [f"  {name:<18}{load_command_class('dilim', name).help}" for name in COMMANDS]
    more = "`dilim COMMAND --help` gives a command's options; `dilim help` adds Django's commands."
    return "\n".join(["usage: dilim COMMAND [options]", "", *lines, "", more])
