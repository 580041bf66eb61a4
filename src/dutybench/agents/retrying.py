"""When to send a request again, and how long to wait first."""

import random
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import TypeVar, cast

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type

from dutybench.core.errors import EpisodeError

Returned = TypeVar("Returned")

LONGEST_WAIT = 900.0
"""A server that asks for more seconds than this has, in effect, no quota left."""
_FIRST_DELAY = 0.125
_LONGEST_DELAY = 30.0


class Setback(EpisodeError):
    """A failure that another try could mend. It gets up to `retries` more."""

    def __init__(
        self, cause: str, retries: int, *, rate_limit: bool, retry_after: float | None
    ) -> None:
        super().__init__(cause)
        self.retries = retries
        self.rate_limit = rate_limit
        self.retry_after = retry_after
        self.tries = 1
        """How many have failed in a row, this one included."""

    def delay(self, failures: int) -> float:
        """Starts short, since most failures are over at once. The jitter keeps retries apart."""
        doublings = min(failures - 1, 16)
        if self.rate_limit and failures > 2 and not self.retry_after:
            doublings += 3  # Limits are mostly by the minute, so the retries must span one.
        backoff = min(_LONGEST_DELAY, _FIRST_DELAY * 2.0**doublings)
        return (self.retry_after or 0) + backoff * random.uniform(0.5, 1)


async def with_retries(
    send: Callable[[], Awaitable[Returned]], answers: Callable[[], int]
) -> Returned:
    """Sends until there is no `Setback`, or raises the last. `answers` counts all callers'."""
    failures, answers_seen = 0, answers()
    try:
        return await send()  # Most calls need no retry, and so need not pay for setting one up.
    except Setback as setback:
        uncounted = [setback]

    async def attempt() -> Returned:
        if uncounted:
            raise uncounted.pop()
        return await send()

    def count(state: RetryCallState) -> None:
        nonlocal failures, answers_seen
        setback = _setback(state)
        # Being held back while others get through is a queue, not an outage.
        queueing = setback.rate_limit and answers() > answers_seen
        failures, answers_seen = 0 if queueing else failures + 1, answers()
        setback.tries = failures

    retrying = AsyncRetrying(
        retry=retry_if_exception_type(Setback),
        after=count,
        wait=lambda state: _setback(state).delay(max(failures, 1)),
        stop=lambda state: failures > _setback(state).retries,
        reraise=True,
    )
    return await retrying(attempt)


def _setback(state: RetryCallState) -> Setback:
    return cast(Setback, state.outcome and state.outcome.exception())


def seconds_to_wait(retry_after: str) -> float | None:
    """Reads a `Retry-After` header: seconds, which some servers give as a fraction, or a date."""
    with suppress(ValueError):
        return max(0.0, float(retry_after))
    with suppress(ValueError, OverflowError):
        return max(0.0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    return None
