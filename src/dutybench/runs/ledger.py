"""Stores each reply as it arrives, and holds the budget."""

import asyncio

from dutybench.core.errors import RunStopped
from dutybench.core.journal import Journal, ModelCall
from dutybench.runs.store import Store


class StoreLedger:
    """A call starts only if the budget also covers it and all those in flight.

    A call is reckoned at its own estimate or at the dearest so far, whichever is more. Until one
    has been seen, calls under a budget go one at a time.
    """

    def __init__(self, store: Store, budget_usd: float | None = None, spent_usd: float = 0) -> None:
        self.budget_usd = budget_usd
        self.spent_usd = spent_usd
        self.dearest_usd: float | None = None
        self.in_flight = 0
        self.stopped: Exception | None = None
        """Why no more calls may start."""
        self._store = store
        self._reserved_usd = 0.0
        self._changed = asyncio.Event()

    def journal(self, episode: str) -> Journal:
        """For calls outside a game too: `episode` is then any id that names the work."""
        return Journal(episode, self._store.calls(episode), self)

    def stop(self, reason: Exception) -> None:
        self.stopped = self.stopped or reason
        self._changed.set()

    async def reserve(self, estimate_usd: float) -> float:
        while self.stopped is None:
            amount = max(estimate_usd, self.dearest_usd or 0)
            if self._affords(amount):
                self.in_flight += 1
                self._reserved_usd += amount
                return amount
            if not self.in_flight:
                self.stop(
                    RunStopped(
                        f"The budget of ${self.budget_usd:g} is spent: ${self.spent_usd:.4g} so "
                        "far, and too little is left for another call. A larger --budget goes on."
                    )
                )
                break
            self._changed.clear()
            await self._changed.wait()
        raise RunStopped(str(self.stopped))

    async def settle(self, reserved_usd: float, call: ModelCall | None) -> None:
        self.in_flight -= 1
        self._reserved_usd = self._reserved_usd - reserved_usd if self.in_flight else 0.0
        self._changed.set()
        if call is not None:
            self.keep(call)

    def keep(self, call: ModelCall) -> None:
        cost = call.reply.cost_usd or 0.0
        self.spent_usd += cost
        self.dearest_usd = max(cost, self.dearest_usd or 0)
        self._store.add_call(call)

    async def discard(self, episode: str, seat: str, first: int) -> None:
        self._store.discard_calls(episode, seat, first)

    def _affords(self, amount: float) -> bool:
        if self.budget_usd is None:
            return True
        if self.dearest_usd is None and self.in_flight:
            return False
        return self.spent_usd + self._reserved_usd + amount <= self.budget_usd
