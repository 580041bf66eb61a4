"""Every model call goes through a journal, which is what makes resuming free."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Protocol

from dutybench.core.errors import EpisodeError

USAGE = "usage"
"""The key of a reply's body under which an outside agent's own figures stand."""
TIMED_OUT = "timed out"
"""In place of a request's hash, for a call that has a cost and no reply."""


@dataclass(frozen=True, slots=True)
class Reply:
    """A model's answer, with what it cost."""

    body: dict[str, Any]
    """JSON: what was new in the request, and the reply verbatim."""
    input_tokens: int = 0
    output_tokens: int = 0
    cost_usd: float | None = None
    """None where the model's price is unknown."""
    fault: str | None = None
    """What was wrong with the reply, if anything; the summary counts each kind."""


@dataclass(frozen=True, slots=True)
class ModelCall:
    episode: str
    seat: str
    number: int
    request: str
    """A hash of the conversation so far. A reply is reused only for the same request."""
    reply: Reply


class Unanswered(EpisodeError):
    """A call timed out. Its provider may bill it all the same."""

    def __init__(self, cause: str, *, resend: bool) -> None:
        super().__init__(cause)
        self.resend = resend
        self.spent = Reply({})
        """What it may have cost, once the sender has filled that in."""


class Ledger(Protocol):
    """Keeps replies and grants budget: the store itself, or a worker's line to it."""

    async def reserve(self, estimate_usd: float) -> float:
        """Sets money aside for a call, and says how much. Raises `RunStopped` if none is left."""

    async def settle(self, reserved_usd: float, call: ModelCall | None) -> None:
        """Stores the call for good, unless it failed, and releases what was set aside."""

    async def enter(self, call: ModelCall) -> None:
        """Stores spend for which nothing was set aside."""

    async def discard(self, episode: str, seat: str, first: int) -> None:
        """Keeps the seat's calls from number `first` on as spend, but never replays them."""


class Unstored:
    """A ledger with no budget, which keeps nothing."""

    async def reserve(self, estimate_usd: float) -> float:
        return 0.0

    async def settle(self, reserved_usd: float, call: ModelCall | None) -> None: ...

    async def enter(self, call: ModelCall) -> None: ...

    async def discard(self, episode: str, seat: str, first: int) -> None: ...


class Journal:
    """One episode's calls, numbered for each seat."""

    def __init__(self, episode: str, earlier: Iterable[ModelCall], ledger: Ledger) -> None:
        self.episode = episode
        self._earlier = {(call.seat, call.number, call.request): call for call in earlier}
        self._ledger = ledger
        self._made: Counter[str] = Counter()

    async def ask(
        self, seat: str, request: str, estimate_usd: float, send: Callable[[], Awaitable[Reply]]
    ) -> Reply:
        """The stored reply to this request if there is one; otherwise a new one, stored first.

        A call that times out counts as spend, and is sent once more at most.
        """
        number = self._made[seat]
        self._made[seat] += 1
        if stored := self._earlier.get((seat, number, request)):
            if stored.episode != self.episode:  # Another episode paid for it.
                free = replace(stored.reply, cost_usd=0.0)
                await self._ledger.enter(ModelCall(self.episode, seat, number, request, free))
            return stored.reply

        async def pay() -> Reply:
            reserved = await self._ledger.reserve(estimate_usd)
            call = None
            try:
                call = ModelCall(self.episode, seat, number, request, await send())
                return call.reply
            except Unanswered as lost:
                call = ModelCall(self.episode, seat, -1, TIMED_OUT, lost.spent)
                raise
            finally:
                await self._ledger.settle(reserved, call)

        try:
            return await pay()
        except Unanswered as lost:
            if not lost.resend:
                raise
        return await pay()

    async def report(self, seat: str, spent: Reply) -> None:
        """Stores what an outside agent has spent already. It is never replayed."""
        await self._ledger.enter(ModelCall(self.episode, seat, -1, USAGE, spent))

    async def check_budget(self) -> None:
        """Raises `RunStopped` if no more may be spent."""
        await self._ledger.settle(await self._ledger.reserve(0), None)

    async def discard(self, seat: str, count: int) -> None:
        """Has the next attempt ask afresh for the seat's last `count` replies."""
        await self._ledger.discard(self.episode, seat, self._made[seat] - count)
