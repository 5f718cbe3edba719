from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum, auto
from typing import Any

from rpds import HashTrieMap

from decks.terms import Category, Difficulty
from games.rules.clock import Clock, Running, first_due
from games.rules.game import Question
from games.rules.seats import caseless
from games.rules.table.state import Table
from games.rules.wedge.board import COLOURS, HUB, Path
from games.rules.wedge.box import OwnDeck, Source, Stack
from games.rules.wedge.house_rules import FEWEST_SEATS, HouseRules


class Phase(StrEnum):
    LOBBY = auto()
    ROLL = auto()
    MOVE = auto()
    CHOOSE = auto()
    QUESTION = auto()
    RULING = auto()
    OVER = auto()


class Cause(StrEnum):
    """Why the other players rule."""

    SPOKEN = auto()
    DOUBT = auto()
    APPEAL = auto()


@dataclass(frozen=True)
class Pick:
    """A player's own deck and difficulty."""

    deck: OwnDeck | None = None
    difficulty: Difficulty | None = None

    @property
    def source(self) -> Source:
        return Source(self.deck.id if self.deck else None, self.difficulty)


@dataclass(frozen=True)
class Legacy:
    """What a rematch takes over from the games before it."""

    picks: dict[str, Pick] = field(default_factory=dict)  # by a player's caseless name
    heard: frozenset[str] = frozenset()  # the uids of their questions


@dataclass(frozen=True)
class Piece:
    space: int = HUB
    wedges: tuple[Category, ...] = ()  # in the order of a card
    turns: int = 0
    right: tuple[int, ...] = (0,) * len(COLOURS)  # answers, by colour
    asked: tuple[int, ...] = (0,) * len(COLOURS)

    @property
    def is_full(self) -> bool:
        return len(self.wedges) == len(COLOURS)

    def faces_the_final(self, space: int) -> bool:
        return self.is_full and space == HUB


@dataclass(frozen=True)
class Asked:
    id: int  # its number in the game, from 1
    seat: int
    question: Question
    final: bool = False
    for_wedge: bool = False
    again: bool = False
    votes: tuple[Category, ...] = ()  # that led to a final question's colour
    given: str | None = None
    cause: Cause | None = None
    guess: bool = False  # what counts where nobody rules
    reason: str = ""
    correct: bool | None = None
    ruled: bool = False  # by people, not by the judge or the clock
    by_computer: bool = False


@dataclass(frozen=True)
class Walk:
    number: int
    seat: int
    path: Path


@dataclass(frozen=True)
class Position:
    """All that an undo or an appeal takes back."""

    phase: Phase = Phase.LOBBY
    turn: int = 0
    die: int | None = None
    pieces: tuple[Piece, ...] = ()
    stacks: dict[Source, Stack] = field(default_factory=dict)
    walk: Walk | None = None  # the last one
    asked: Asked | None = None  # until the next roll
    answered: "HashTrieMap[int, Asked]" = field(default_factory=HashTrieMap)
    votes: dict[int, Category] = field(default_factory=dict)
    rulings: dict[int, bool] = field(default_factory=dict)
    clock: Clock | None = None
    winners: tuple[int, ...] = ()
    lacking: Category | None = None  # the colour that the last draw did not find

    @property
    def piece(self) -> Piece:
        return self.pieces[self.turn]

    @property
    def is_final(self) -> bool:
        return self.piece.faces_the_final(self.piece.space)

    def pieces_with(self, seat: int, piece: Piece) -> tuple[Piece, ...]:
        return (*self.pieces[:seat], piece, *self.pieces[seat + 1 :])


@dataclass(frozen=True)
class Tap:
    """The last thing that a person chose, and how things stood before it."""

    seat: int
    before: Position
    asker: int | None = None  # who wants it undone
    consents: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Call:
    """Another player has asked whether this one is still there."""

    seat: int
    skip: bool
    clock: Running


@dataclass(frozen=True)
class WedgeGame:
    rules: HouseRules
    table: Table
    position: Position = field(default_factory=Position)
    picks: dict[int, Pick] = field(default_factory=dict)
    legacy: Legacy = field(default_factory=Legacy)
    # These count on through an undo, so that a late command never fits another question.
    rolls: int = 0
    walks: int = 0
    questions: int = 0
    tap: Tap | None = None
    before_verdict: Position | None = None  # while that verdict may be appealed
    skipped: frozenset[int] = frozenset()
    call: Call | None = None

    @property
    def seats(self) -> range:
        return range(len(self.table))

    @property
    def present(self) -> list[int]:
        """The people who are at the table now."""
        return [seat for seat in self.seats if self.table[seat].played_by is None]

    def pick(self, seat: int) -> Pick:
        if seat in self.picks or seat >= len(self.table):
            return self.picks.get(seat, Pick())
        return self.legacy.picks.get(caseless(self.table[seat].name), Pick())

    def at(self, **changes: Any) -> "WedgeGame":
        """With these changes to its position."""
        return replace(self, position=replace(self.position, **changes))

    def tapped_by(self, seat: int) -> "WedgeGame":
        """Only a person's tap can be taken back. To take back a vote is to vote afresh."""
        if seat not in self.present:
            return self
        return replace(self, tap=Tap(seat, replace(self.position, votes={}, rulings={})))


def begin(rules: HouseRules) -> WedgeGame:
    return WedgeGame(rules, Table.laid(rules, FEWEST_SEATS))


def deadline(game: WedgeGame) -> datetime | None:
    return first_due(game.position.clock, game.call.clock if game.call else None)
