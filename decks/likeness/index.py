"""Finding all twins among many questions, in time that grows only as their number does.

Twins share a word of the answer and a word of the text, or have these two the other way round.
So each question is filed under such pairs of words, and compared only with what is filed there.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from heapq import nlargest

from decks.likeness.gist import SLIGHT, Gist
from decks.likeness.twins import Likeness, twins_among

MOST_STEMS = 16
# A pair of words with more questions than this tells nothing, such as "true" and "element".
CROWDED = 40
MOST_COMPARED = 12


class Index:
    """Of one language."""

    def __init__(self) -> None:
        self._gists: dict[int, Gist] = {}
        self._by_text: dict[str, int] = {}
        # By a stem of the answer, then by one of the text. Tuples, since most hold one question.
        self._filed: dict[str, dict[str, tuple[int, ...]]] = defaultdict(dict)

    def add(self, number: int, new: Gist) -> dict[int, Likeness]:
        """File a question, and give its twins among those that were filed before."""
        telling = [stem for stem, weight in new.weights.items() if weight > SLIGHT]
        stems = nlargest(MOST_STEMS, telling, key=new.weights.__getitem__)
        answers = dict.fromkeys(new.answer_stems[:1] + new.answer_stems[-1:])
        met = Counter(each for answer in answers for each in self._file(number, answer, stems))
        if (same_text := self._by_text.setdefault(new.text, number)) != number:
            met[same_text] += MOST_STEMS
        met.pop(number, None)
        self._gists[number] = new
        return twins_among(new, {n: self._gists[n] for n, _ in met.most_common(MOST_COMPARED)})

    def _file(self, number: int, answer: str, stems: list[str]) -> Iterator[int]:
        filed = self._filed[answer]
        for stem in stems:
            there = filed.get(stem, ())
            filed[stem] = (*there[-CROWDED:], number)
            yield from there
            if turned_round := self._filed.get(stem):
                yield from turned_round.get(answer, ())
