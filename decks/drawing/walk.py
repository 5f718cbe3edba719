"""A shuffled order of numbers that needs no list: any place in it can be worked out."""

from random import Random

ROUNDS = 4


class Walk:
    """Each number below `length` once. That is a power of two, so that a bank can grow a while."""

    def __init__(self, seed: str, highest: int) -> None:
        self._bits = highest.bit_length()
        self.length = 1 << self._bits
        dice = Random(seed)
        self._keys = [
            (dice.getrandbits(self._bits), dice.getrandbits(self._bits) | 1) for _ in range(ROUNDS)
        ]

    def stretch(self, start: int, stop: int) -> list[int]:
        # Adding, multiplying by an odd number and folding in the upper half can each be undone,
        # so no two places give the same number.
        numbers, mask, half = list(range(start, stop)), self.length - 1, self._bits // 2 + 1
        for add, times in self._keys:
            numbers = [(mixed := (n + add) * times & mask) ^ (mixed >> half) for n in numbers]
        return numbers
