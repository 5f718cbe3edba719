"""Drawing. The cards lie in a shuffled stack; the front one is read, and goes to the back."""

from collections.abc import Iterator, Set
from dataclasses import dataclass, field, replace
from typing import Protocol

from rpds import HashTrieSet

from decks.terms import Category, Difficulty
from games.rules.game import Question
from games.rules.wedge.board import COLOURS

Card = tuple[str, ...]  # a question's uid for each colour, or "" where the card has none


@dataclass(frozen=True)
class Source:
    """What a player's questions come from."""

    deck: int | None = None  # None for the table's deck
    difficulty: Difficulty | None = None


@dataclass(frozen=True)
class OwnDeck:
    id: int
    slug: str
    name: str


class Box(Protocol):
    """The bank, as the rules see it."""

    def deck(self, slug: str) -> OwnDeck | None: ...

    def cards(self, source: Source) -> list[Card]: ...

    def question(self, uid: str, colour: Category) -> Question | None:
        """None if it has been withdrawn since the cards were shuffled."""


@dataclass(frozen=True)
class Draw:
    question: Question
    card: int  # where it lay in the stack
    again: bool = False  # its colour was used up, and starts again


def _nothing_asked() -> "dict[Category, HashTrieSet[str]]":
    return dict.fromkeys(COLOURS, HashTrieSet())


@dataclass(frozen=True)
class Stack:
    """A ring of cards: to send the front card to the back is to move `front` on."""

    cards: tuple[Card, ...]
    front: int = 0
    asked: "dict[Category, HashTrieSet[str]]" = field(default_factory=_nothing_asked)

    def draw(self, colour: Category, box: Box, stale: Set[str]) -> Draw | None:
        """What is `stale`, from an earlier game, is asked once nothing new is left."""
        asked = self.asked[colour]
        for passed_over in ((asked, stale), (asked,), ()):
            for card, uid in self._from_the_front(colour):
                is_due = not any(uid in uids for uids in passed_over)
                if is_due and (question := box.question(uid, colour)):
                    return Draw(question, card, again=not passed_over)
        return None

    def _from_the_front(self, colour: Category) -> Iterator[tuple[int, str]]:
        place, count = COLOURS.index(colour), len(self.cards)
        for step in range(self.front, self.front + count):
            if uid := self.cards[step % count][place]:
                yield step % count, uid

    def after(self, draw: Draw) -> "Stack":
        asked = self.asked | {draw.question.category: HashTrieSet()} if draw.again else self.asked
        return Stack(self.cards, draw.card + 1, asked).hearing(draw.question)

    def hearing(self, question: Question) -> "Stack":
        """What the table has heard is passed over, whichever stack it came from."""
        heard = self.asked[question.category].insert(question.uid)
        return replace(self, asked=self.asked | {question.category: heard})


def lacking(cards: list[Card]) -> list[Category]:
    return [c for place, c in enumerate(COLOURS) if not any(card[place] for card in cards)]
