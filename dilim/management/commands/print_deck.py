from argparse import ArgumentParser, Namespace
from pathlib import Path

from decks.printing import Flip, Layout, Paper, Sheets, print_deck
from dilim.management.base import DilimCommand, find_deck, write_output


class Command(DilimCommand):
    help = "Print a deck's cards to a PDF: questions in front, answers behind."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("slug")
        add("-o", "--output", type=Path, required=True, metavar="FILE.pdf")
        add("--paper", type=str.lower, choices=[*map(str, Paper)], default="a4")
        add("--layout", choices=[*map(str, Layout)], default="duplex")
        add(
            "--flip",
            choices=[*map(str, Flip)],
            default="long",
            help="the edge that a sheet turns on",
        )

    def run(self, options: Namespace) -> None:
        sheets = Sheets(Paper(options.paper), Layout(options.layout), Flip(options.flip))
        file = Path(options.output)
        cards = print_deck(find_deck(options.slug), sheets, lambda pdf: write_output(file, [pdf]))
        self.stdout.write(f"{file}: cards: {cards}, pages: {len(sheets.pages(cards))}")
