from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from decks.exporting import export_questions
from decks.formats import WRITERS
from decks.models import Question
from dilim.management.base import DilimCommand, find_deck, write_output


class Command(DilimCommand):
    help = "Export the bank or one deck, in every status."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--deck", metavar="SLUG", help="default: the whole bank")
        parser.add_argument("--format", choices=list(WRITERS), default="json")
        parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="default: stdout")

    def run(self, options: Namespace) -> None:
        questions = find_deck(options.deck).questions if options.deck else Question.objects
        with closing(export_questions(questions.all(), options.format)) as parts:
            self.write(parts, options.output)

    def write(self, parts: Iterable[bytes], output: Path | None) -> None:
        if output:
            write_output(Path(output), parts)
        elif buffer := getattr(self.stdout, "buffer", None):
            buffer.writelines(parts)  # UTF-8, whatever the terminal's own encoding
        else:
            self.stdout.write(b"".join(parts).decode())
