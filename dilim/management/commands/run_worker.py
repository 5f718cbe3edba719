import socket
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from dilim.serving.supervised import Supervised


class Command(BaseCommand):
    """Not a DilimCommand: a worker has to start even while the database is away."""

    help = "Serve the connections that a supervisor deals. `serve --workers` runs this by itself."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("line", type=int, help="the file number of the line to the supervisor")
        parser.add_argument("room_url")

    def handle(self, *args: Any, line: int, room_url: str, **options: Any) -> None:
        settings.ROOM_URL = room_url
        with socket.socket(fileno=line) as opened:
            opened.set_inheritable(False)
            Supervised(opened).run([])
