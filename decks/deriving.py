"""The columns that are worked out from a question's own, and stored for speed. Pure: no Django."""

import hashlib
from typing import Any

from decks.checks import Wording, failed_checks
from decks.folding import fold
from decks.likeness import gist
from decks.sorting import sort_key

SOURCES = {"text", "answer", "accept", "distractors", "needs_choices", "language", "review_by"}


def derived(question: Wording) -> dict[str, Any]:
    text, answer, language = question.text, question.answer, question.language
    essence = gist(text, answer)
    return {
        "folded": fold(" ".join([text, answer, *question.accept])),
        "fingerprint": fingerprint(language, text, answer),
        "checks": " ".join(failed_checks(question)),
        "text_key": essence.text_key,
        "answer_key": essence.answer_key,
        "text_order": sort_key(text, language),
        "answer_order": sort_key(answer, language),
    }


def fingerprint(language: str, text: str, answer: str) -> str:
    """Equal for two questions exactly when they are duplicates."""
    folded = "\n".join([language, fold(text), fold(answer)])
    return hashlib.blake2b(folded.encode(), digest_size=16).hexdigest()
