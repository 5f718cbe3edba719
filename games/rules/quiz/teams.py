from msgspec import Struct, field
from msgspec.structs import replace
from rpds import HashTrieMap

from games.rules.game import CO_HOST, Viewer
from games.rules.seats import caseless


class Teams(Struct, frozen=True):
    """Everyone who has had a seat. A removed team keeps its seat and name, to come back to."""

    names: "HashTrieMap[int, str]" = field(default_factory=HashTrieMap)
    seat_of: "HashTrieMap[str, int]" = field(default_factory=HashTrieMap)
    on_paper: frozenset[int] = frozenset()
    locked: bool = False
    editions: "HashTrieMap[int, int]" = field(default_factory=HashTrieMap)  # of links, by seat
    co_host_edition: int = CO_HOST.edition

    def __len__(self) -> int:
        return len(self.names)

    def holder(self, name: str) -> int | None:
        return self.seat_of.get(caseless(name))

    def edition(self, viewer: Viewer) -> int:
        if viewer.seat is not None:
            return self.editions.get(viewer.seat, 0)
        return self.co_host_edition if viewer.edition else 0

    def named(self, seat: int, name: str) -> "Teams":
        former = self.names.get(seat)
        seat_of = self.seat_of if former is None else self.seat_of.remove(caseless(former))
        names, seat_of = self.names.insert(seat, name), seat_of.insert(caseless(name), seat)
        return replace(self, names=names, seat_of=seat_of)
