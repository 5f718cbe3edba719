"""A table's rules, in the reader's language."""

from typing import Any

from django.utils.translation import gettext as _

from games.wording import answer_rules


def house_rules(rules: dict[str, Any]) -> list[str]:
    time = _("%(seconds)s seconds to roll or move. After that, the computer plays your turn.")
    sentences = [time % rules]
    if rules["listed"]:
        start = _("Once two people sit here, the game starts when nobody has come for two minutes.")
        sentences.append(start)
    if rules["trivia"]:
        saved = _("A right answer within %(seconds)s seconds saves a piece from capture.")
        sentences += [saved % rules, *answer_rules(rules)]
    return sentences
