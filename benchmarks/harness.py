"""Runs a measurement in a process of its own, on an empty database."""

import os
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from typing import Any, TypeVar

import django

from tests.support import postgres

T = TypeVar("T")


def databases() -> Iterator[tuple[str, Callable[[], str]]]:
    """Each one's name, and what makes the DATABASE_URL of an empty one."""
    yield "SQLite", str
    with postgres.cluster() as new_database:
        yield "PostgreSQL", new_database


def on_new_site(database_url: str, measure: Callable[..., T], *arguments: Any) -> T:
    with new_site(database_url) as site:
        return site.submit(measure, *arguments).result()


@contextmanager
def new_site(database_url: str) -> Iterator[ProcessPoolExecutor]:
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, get_context("spawn")) as pool,
    ):
        pool.submit(_set_up, folder, database_url).result()
        yield pool


def _set_up(folder: str, database_url: str) -> None:
    os.environ.update(
        DJANGO_SETTINGS_MODULE="dilim.settings", DILIM_DATA_DIR=folder, DATABASE_URL=database_url
    )
    django.setup()
    from dilim import database

    database.migrate()
