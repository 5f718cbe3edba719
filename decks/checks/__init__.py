"""What an editor would want to know before a question is played. Pure: no Django."""

from decks.checks.checks import Check, Wording, failed_checks

__all__ = ["Check", "Wording", "failed_checks"]
