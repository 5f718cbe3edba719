"""What a session knows of its earlier draws."""

import secrets
import zlib
from collections.abc import Iterable, Sequence

import msgspec

# A filter whose walk is forgotten starts it again, which is slower and repeats nothing.
MOST_WALKS = 100


class Memory(msgspec.Struct):
    seed: str = msgspec.field(default_factory=secrets.token_hex)
    drawn: dict[str, bytearray] = {}  # for each table, a bit for each id
    places: dict[str, int] = {}  # how far each filter's walk has come

    @classmethod
    def unpacked(cls, stored: bytes | memoryview) -> "Memory":
        return msgspec.msgpack.decode(zlib.decompress(stored), type=cls) if stored else cls()

    def packed(self) -> bytes:
        packer = zlib.compressobj(strategy=zlib.Z_RLE)  # the quickest, and bits have only runs
        return packer.compress(msgspec.msgpack.encode(self)) + packer.flush()

    def new_among(self, table: str, ids: Iterable[int]) -> list[int]:
        bits = self.drawn.get(table, b"")
        known = 8 * len(bits)
        return [n for n in ids if n >= known or not bits[n >> 3] >> (n & 7) & 1]

    def mark(self, table: str, ids: Sequence[int]) -> None:
        bits = self.drawn.setdefault(table, bytearray())
        bits.extend(bytes(max(0, max(ids, default=0) // 8 + 1 - len(bits))))
        for n in ids:
            bits[n >> 3] |= 1 << (n & 7)

    def stop_at(self, walk: str, place: int) -> None:
        others = [entry for entry in self.places.items() if entry[0] != walk]
        self.places = dict([*others, (walk, place)][-MOST_WALKS:])
