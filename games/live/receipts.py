"""Which commands were carried out, so that one that is sent again changes nothing."""

from collections import defaultdict
from hashlib import blake2s

from games.rules.game import AUDIENCE

DONE = object()


class Receipts:
    """A crowd sends many, so each is kept as eight bytes. A replay makes them anew."""

    def __init__(self) -> None:
        self._stubs: defaultdict[str, bytearray] = defaultdict(bytearray)  # by sender
        self._joins: dict[str, object] = {}  # a newcomer needs the event again, for the seat in it

    def note(self, sender: str, id: str, event: object) -> None:
        if id and sender == AUDIENCE.role:
            self._joins.setdefault(id, event)
        elif id:
            self._stubs[sender] += _stub(id)

    def find(self, sender: str, id: str) -> object | None:
        if sender == AUDIENCE.role:
            return self._joins.get(id)
        return DONE if _stub(id) in self._stubs.get(sender, b"") else None

    def update(self, later: "Receipts") -> None:
        self._joins.update(later._joins)
        for sender, stubs in later._stubs.items():
            self._stubs[sender] += stubs


def _stub(id: str) -> bytes:
    return blake2s(id.encode(), digest_size=8).digest()
