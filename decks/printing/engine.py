"""The print engine: jobs for a Typst template in, one PDF out."""

import io
import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
import pypdfium2
from django.utils.translation import gettext as _

from decks.printing import font
from decks.refusal import Refusal

HERE = Path(__file__).parent
CHILDREN = min(4, os.cpu_count() or 1)
# PDFium is not thread-safe, and each request has a thread.
PDFIUM = threading.Lock()


class Misfits(Exception):
    """The template found text that does not fit; `found` is what it said of each."""

    def __init__(self, found: list[Any]) -> None:
        self.found = found


def typeset(template: str, jobs: Sequence[object]) -> bytes:
    """Users' text reaches the template inside a job, as JSON, and so is never read as markup."""
    try:
        with ThreadPoolExecutor(CHILDREN) as pool:
            outputs = list(pool.map(partial(_run, HERE / template), jobs))
    except subprocess.CalledProcessError as error:
        cause = error.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        message = _("The typesetter stopped: %(cause)s") % {"cause": cause or error.returncode}
        raise Refusal(message) from error
    reports = [msgspec.json.decode(out) for out in outputs if not out.startswith(b"%PDF")]
    if reports:
        raise Misfits([misfit for report in reports for misfit in report])
    return outputs[0] if len(outputs) == 1 else _joined(outputs)


def _run(template: Path, job: object) -> bytes:
    command: list[str | Path] = [sys.executable, "-P", HERE / "typeset.py", template, font.FOLDER]
    job_json = msgspec.json.encode(job)
    return subprocess.run(command, input=job_json, capture_output=True, check=True).stdout


def _joined(parts: list[bytes]) -> bytes:
    with PDFIUM, pypdfium2.PdfDocument(parts[0]) as whole:
        for part in parts[1:]:
            with pypdfium2.PdfDocument(part) as pages:
                whole.import_pages(pages)
        whole.save(file := io.BytesIO())
    return file.getvalue()
