"""The filters by which a program or a command chooses questions."""

from collections.abc import Mapping
from typing import Any

from decks.attention import NEEDS
from decks.labels import NO_COLOUR
from decks.models import QuestionSet

COLUMNS = ("category", "language", "difficulty", "kind", "status", "uid")


def narrowed(questions: QuestionSet, chosen: Mapping[str, Any]) -> QuestionSet:
    """`chosen` may have `COLUMNS`, `search`, `deck`, `tag` and `need`."""
    equal = {name: chosen[name] for name in COLUMNS if name in chosen}
    if equal.get("category") == NO_COLOUR:
        equal["category"] = ""
    questions = questions.filter(**equal).search(chosen.get("search", ""))
    if "deck" in chosen:
        questions = questions.filter(decks=chosen["deck"])
    if "tag" in chosen:
        questions = questions.tagged(chosen["tag"])
    return NEEDS[chosen["need"]].narrow(questions) if "need" in chosen else questions
