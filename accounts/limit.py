import asyncio
import time
from dataclasses import dataclass, field

from django.conf import settings

FEW_SENDERS = 1000


@dataclass
class Limit:
    """Allows `burst` at once, and `rate` a second after that."""

    burst: int
    rate: float
    _rested_at: dict[str, float] = field(default_factory=dict)
    _tidy_at: int = FEW_SENDERS

    def wait(self, sender: str) -> float:
        """Seconds until this sender may go on; 0 where it may now."""
        debt = self._rested_at.get(sender, 0) - time.monotonic()
        return max(0, debt - (self.burst - 1) / self.rate) if settings.RATE_LIMITS else 0

    def count(self, sender: str, times: float = 1) -> None:
        now = time.monotonic()
        if len(self._rested_at) >= self._tidy_at:
            self._rested_at = {key: at for key, at in self._rested_at.copy().items() if at > now}
            self._tidy_at = max(FEW_SENDERS, 2 * len(self._rested_at))
        self._rested_at[sender] = max(self._rested_at.get(sender, 0), now) + times / self.rate

    def take(self, sender: str) -> float:
        """As `wait`, and counts the request if it may go on."""
        if not (wait := self.wait(sender)):
            self.count(sender)
        return wait

    async def pace(self, sender: str) -> None:
        """Refuses nothing, but holds back a sender who is too fast."""
        self.count(sender)
        if wait := self.wait(sender):
            await asyncio.sleep(wait)
