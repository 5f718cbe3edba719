"""The log: one line for each event, no secret in it, and no flood of one kind."""

from typing import Any

OURS = ("accounts", "api", "decks", "dilim", "games")


def configuration(level: str) -> dict[str, Any]:
    handler = {"class": "logging.StreamHandler", "formatter": "lines", "filters": ["flood"]}
    others = "ERROR" if level == "ERROR" else "WARNING"
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"lines": {"()": "dilim.logs.lines.Lines"}},
        "filters": {"flood": {"()": "dilim.logs.flood.Flood"}},
        "handlers": {"stderr": handler},
        "root": {"handlers": ["stderr"], "level": others},
        "loggers": {name: {"level": level} for name in OURS}
        | {
            "dilim.access": {"level": "INFO"},  # DILIM_ACCESS_LOG decides
            # A mistyped code or a refused command is no news to whoever runs the server.
            "django": {"handlers": [], "level": "ERROR"},
            # But this says what is wrong with a proxy.
            "django.security.csrf": {"level": others},
        },
    }
