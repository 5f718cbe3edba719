"""What the settings take from the environment and the data folder."""

import os
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path


def data_dir() -> Path:
    folder = Path(os.environ.get("DILIM_DATA_DIR") or user_data_path("dilim", appauthor=False))
    folder = folder.expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise unusable(folder, error) from error
    return folder


def secret_key(folder: Path) -> str:
    if key := os.environ.get("DILIM_SECRET_KEY"):
        return key
    file = folder / "secret_key"
    try:
        with FileLock(folder / "secret_key.lock"):
            file.touch(mode=0o600)
            if not file.read_text().strip():
                file.write_text(secrets.token_urlsafe(50))
            return file.read_text().strip()
    except OSError as error:
        raise unusable(folder, error) from error


def unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Cannot use {folder} for Dilim's data ({error.strerror}). "
        "Set DILIM_DATA_DIR to a folder that you may write to."
    )


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL")
    return postgresql(url) if url else sqlite(folder / "dilim.sqlite3")


def sqlite(file: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": file,
        "OPTIONS": {
            # FULL: an acknowledged answer must outlive a power cut.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            # A deferred transaction that turns into a write fails at once instead of waiting.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }


def postgresql(url: str) -> dict[str, Any]:
    try:
        config = dict(dj_database_url.parse(url))
    except ValueError:
        config = {}
    if config.get("ENGINE") != "django.db.backends.postgresql":
        # The value stays out of the message: it holds a password.
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://USER:PASSWORD@HOST:PORT/NAME. "
            "Unset it to use SQLite."
        )
    options: Any = config.get("OPTIONS", {})
    return config | {"OPTIONS": {"connect_timeout": 5, "application_name": "dilim", **options}}


def site_url() -> str:
    """The address that people reach this server by, or "" to go by each request."""
    url = os.environ.get("DILIM_URL", "").rstrip("/")
    if url and not is_origin(url):
        raise ImproperlyConfigured(f"DILIM_URL must look like https://quiz.example.org, not {url}")
    return url


def is_origin(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname) and not parts.path


def switch(name: str, *, default: bool) -> bool:
    value = os.environ.get(name, "").lower()
    if value not in ("", "on", "off"):
        raise ImproperlyConfigured(f"{name} must be on or off, not {value}")
    return value == "on" if value else default
