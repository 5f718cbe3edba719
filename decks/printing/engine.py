"""The print engine: jobs for a Typst template in, one PDF out."""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from decks.chunking import Progress, unwatched
from decks.printing import font, pdf
from decks.printing.pictures import Picture
from decks.refusal import Interrupted, Refusal

HERE = Path(__file__).resolve().parent
CHILDREN = min(4, os.cpu_count() or 1)

Template = str | Path  # a file beside this one, or the whole path of one in another package


class Misfits(Exception):
    """The template found text that does not fit; `found` is what it said of each."""

    def __init__(self, found: list[Any]) -> None:
        self.found = found


def typeset(template: Template, jobs: Sequence[object], progress: Progress = unwatched) -> bytes:
    """Users' text reaches the template inside a job, as JSON, and so is never read as markup."""
    outputs = list(_outputs(template, jobs, "print", progress))
    if found := _reported([output for output in outputs if not output.startswith(b"%PDF")]):
        raise Misfits(found)
    return pdf.joined(outputs)


def misfits(template: Template, jobs: Sequence[object], progress: Progress) -> list[Any]:
    return _reported(list(_outputs(template, jobs, "misfits", progress)))


def proof(template: Template, job: object) -> bytes:
    """For the screen: a PDF even where something does not fit."""
    (output,) = _outputs(template, [job], "proof", unwatched)
    return output


def _reported(reports: list[bytes]) -> list[Any]:
    return [misfit for report in reports for misfit in msgspec.json.decode(report)]


def _outputs(
    template: Template, jobs: Sequence[object], wanted: str, progress: Progress
) -> Iterator[bytes]:
    run = partial(_run, (HERE / template).resolve(), wanted)
    try:
        with ThreadPoolExecutor(CHILDREN) as pool:
            for done, output in enumerate(pool.map(run, jobs), 1):
                progress(done, len(jobs))
                yield output
    except subprocess.CalledProcessError as error:
        raise (Interrupted if error.returncode < 0 else Refusal)(_why(error)) from error


def _why(error: subprocess.CalledProcessError) -> str:
    if error.returncode < 0:
        return _("The typesetter was stopped from outside, perhaps for lack of memory. Try again.")
    cause = error.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    return _("The typesetter stopped: %(cause)s") % {"cause": cause or error.returncode}


def _run(template: Path, wanted: str, job: object) -> bytes:
    script = HERE / "typeset.py"
    command: list[str | Path] = [sys.executable, "-P", script, template, font.FOLDER, wanted]
    # Pictures are read here, so that only those of the running jobs are in memory.
    job_json = msgspec.json.encode(job, enc_hook=Picture.as_svg)
    return subprocess.run(command, input=job_json, capture_output=True, check=True).stdout
