from argparse import Namespace

from decks import jobs
from decks.importing import importer
from dilim.management.base import DilimCommand


class Command(DilimCommand):
    help = "Do the waiting background jobs. `serve` runs this by itself."

    def run(self, options: Namespace) -> None:
        jobs.work_off()
        importer.tidy_up()
