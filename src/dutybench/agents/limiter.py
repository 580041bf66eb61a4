"""Rate control: how many calls an endpoint gets at once."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

_RECOVERY = 0.2
"""Places regained for each answer. A 429 costs one, so scattered 429s slow nothing down."""


class Limiter:
    """A first-come queue whose width falls under 429s and recovers. It never falls below one."""

    def __init__(self, ceiling: int) -> None:
        self.limit = self._ceiling = float(ceiling)
        self.in_flight = 0
        self.answers = 0
        self._loop = asyncio.get_running_loop()
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._refusals_in_a_row = 0
        self._paused_until = 0.0
        self._alarm: asyncio.TimerHandle | None = None

    @property
    def load(self) -> float:
        return (self.in_flight + len(self._waiting)) / self.limit

    @asynccontextmanager
    async def place(self) -> AsyncIterator[None]:
        admitted = self._loop.create_future()
        self._waiting.append(admitted)
        self._admit()
        try:
            await admitted
            yield
        finally:
            if not admitted.cancelled():
                self.in_flight -= 1
            self._admit()

    def answered(self) -> None:
        self.answers += 1
        self._refusals_in_a_row = 0
        self.limit = min(self._ceiling, self.limit + _RECOVERY)

    def refused(self, retry_after: float | None) -> None:
        self._refusals_in_a_row += 1
        self.limit = max(1.0, self.limit - 1)
        # One 429 holds back its own call. A second in a row holds back everyone's.
        if retry_after and self._refusals_in_a_row > 1:
            self._paused_until = max(self._paused_until, self._loop.time() + retry_after)

    def _admit(self) -> None:
        if self._loop.time() < self._paused_until:
            self._alarm = self._alarm or self._loop.call_at(self._paused_until, self._wake)
            return
        while self._waiting and self.in_flight < int(self.limit):
            admitted = self._waiting.popleft()
            if not admitted.cancelled():
                self.in_flight += 1
                admitted.set_result(None)

    def _wake(self) -> None:
        self._alarm = None
        self._admit()


_in_use: WeakValueDictionary[Hashable, Limiter] = WeakValueDictionary()


def shared_limiter(endpoint: Hashable, ceiling: int) -> Limiter:
    """The one limiter that all players on this event loop use for an endpoint."""
    return _in_use.setdefault((asyncio.get_running_loop(), endpoint), Limiter(ceiling))
