"""Which colour a question is likely to have, by the words of those that have one (naive Bayes)."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import exp, log

from decks.likeness.words import EMPTY, bare, stem, words

SMOOTHING = 0.5
# Below this share of the odds it suggests nothing.
SURE = 0.7


class Colourer:
    def __init__(self, examples: Iterable[tuple[str, str]]) -> None:
        """Each is a question's text with its answer, and its colour."""
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for text, colour in examples:
            counts[colour].update(_stems(text))
        known = {each for counted in counts.values() for each in counted}
        totals = [counted.total() + SMOOTHING * len(known) for counted in counts.values()]
        self._colours = list(counts)
        # No odds by the colours' sizes: a bank of film questions must not turn every file pink.
        self._odds = {
            each: [
                log((c[each] + SMOOTHING) / total)
                for c, total in zip(counts.values(), totals, strict=True)
            ]
            for each in known
        }

    def likeliest(self, text: str) -> tuple[str, float]:
        """With its share of the odds; "" where nothing is known."""
        known = [self._odds[each] for each in _stems(text) if each in self._odds]
        if not known or len(self._colours) < 2:
            return "", 0
        scores = [sum(column) for column in zip(*known, strict=True)]
        best = max(scores)
        return self._colours[scores.index(best)], 1 / sum(exp(score - best) for score in scores)

    def suggest(self, text: str) -> str:
        colour, share = self.likeliest(text)
        return colour if share >= SURE else ""


def _stems(text: str) -> set[str]:
    return {stem(word) for word in map(bare, words(text)) if word not in EMPTY}
