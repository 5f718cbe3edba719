"""Is this answer right? Pure: no Django, clock or dice."""

from decks.judging.judge import judge
from decks.judging.terms import AnswerRules, Judgement, Key, Reason, Verdict
from decks.judging.words import plain

__all__ = ["AnswerRules", "Judgement", "Key", "Reason", "Verdict", "judge", "plain"]
