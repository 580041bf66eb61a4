"""Stores each reply as it arrives, and holds the budget."""

import asyncio
from collections.abc import Awaitable, Iterable
from contextlib import suppress
from typing import TypeVar

from dutybench.agents.player import Notify, Transport
from dutybench.core.errors import RunStopped
from dutybench.core.journal import Journal, ModelCall
from dutybench.core.text import counted
from dutybench.store.annotator import Annotator
from dutybench.store.database import StoreError

Result = TypeVar("Result")


class StoreLedger:
    """A call starts only if the budget also covers it and all those in flight.

    A call is reckoned at its own estimate or at the dearest so far, whichever is more. Until one
    has been seen, calls under a budget go one at a time. Calls beyond `most_in_flight` wait here,
    where a stop still holds them back, rather than in a client's queue, where it would not.
    """

    def __init__(
        self,
        store: Annotator,
        budget_usd: float | None = None,
        most_in_flight: int | None = None,
    ) -> None:
        self.budget_usd = budget_usd
        self.spent_usd = 0.0
        self.dearest_usd: float | None = None
        self.in_flight = 0
        self.stopped: Exception | None = None
        """Why no more calls may start."""
        self._store = store
        self._most_in_flight = most_in_flight
        self._counted: set[str] = set()
        self._reserved_usd = 0.0
        self._changed = asyncio.Event()

    def count(self, episodes: Iterable[str]) -> None:
        """Takes in what earlier runs paid for these. Call it before paying for any more of them."""
        new = set(episodes) - self._counted
        self._counted |= new
        for total, dearest in self._store.costs(new) if new else ():
            self.spent_usd += total
            self.dearest_usd = max(dearest, self.dearest_usd or 0)

    def journal(self, episode: str) -> Journal:
        """For calls outside a game too: `episode` is then any id that names the work."""
        return Journal(episode, self._store.calls(episode), self)

    def stop(self, reason: Exception) -> None:
        self.stopped = self.stopped or reason
        self._changed.set()

    async def gather(self, work: Iterable[Awaitable[Result]], notify: Notify) -> list[Result]:
        """Does paid work side by side. A failure or Ctrl-C ends it, and loses no reply."""
        tasks = [asyncio.ensure_future(each) for each in work]
        try:
            return await asyncio.gather(*map(asyncio.shield, tasks))
        except BaseException:
            self.stop(RunStopped("The work was interrupted."))
            await self.wait_for_replies(notify)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            raise

    async def wait_for_replies(self, notify: Notify, seconds: float | None = None) -> None:
        """Before stopping, lets the calls in flight end: they are paid for either way."""
        if not self.in_flight or isinstance(self.stopped, StoreError):
            return
        calls = counted(self.in_flight, "call")
        notify(
            f"Waiting for {calls} in flight, so that no paid reply is lost. Ctrl-C stops at once."
        )
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds or Transport().timeout):
                while self.in_flight:
                    self._changed.clear()
                    await self._changed.wait()

    async def reserve(self, estimate_usd: float) -> float:
        while self.stopped is None:
            amount = max(estimate_usd, self.dearest_usd or 0)
            if self.in_flight != self._most_in_flight and self._affords(amount):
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
            await self.enter(call)

    async def enter(self, call: ModelCall) -> None:
        cost = call.reply.cost_usd or 0.0
        self.spent_usd += cost
        self.dearest_usd = max(cost, self.dearest_usd or 0)
        try:
            self._store.add_call(call)
        except StoreError as error:
            self.stop(error)  # Any further reply would be paid for and lost.
            raise

    async def discard(self, episode: str, seat: str, first: int) -> None:
        self._store.discard_calls(episode, seat, first)

    def _affords(self, amount: float) -> bool:
        if self.budget_usd is None:
            return True
        if self.dearest_usd is None and self.in_flight:
            return False
        return self.spent_usd + self._reserved_usd + amount <= self.budget_usd
