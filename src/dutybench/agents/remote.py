"""What URL and A2A agents share: keys, rate limits, and telling a reply from a receipt."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import cached_property
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any

from dutybench.agents.limiter import Limiter, shared_limiter
from dutybench.agents.player import Player, Transport
from dutybench.agents.retrying import LONGEST_WAIT, Returned, Setback, seconds_to_wait, with_retries
from dutybench.agents.spec import read_key
from dutybench.core.errors import EpisodeError, InputError, RunStopped
from dutybench.core.secrets import hide_query, query_values
from dutybench.core.values import digest

_STATES = ("status", "state", "type", "event")
_FAILED = {"error", "failed", "failure", "run_error", "response.failed"}
_STATUS_WORDS = re.compile(
    r"(ok|accepted|success|received|queued|submitted|started|created|processing"
    r"|workflow|request|message|job|task|event|was|got|has|been|successfully| )+",
    re.IGNORECASE,
)
_SAME_UNREAD_REPLIES = 3


class RemotePlayer(Player):
    """An agent on a server. A request is sent again only after a 429, as it was then unread."""

    spends_unseen = True

    def __init__(self, url: str, variables: Sequence[str], transport: Transport) -> None:
        """`variables` name its keys."""
        self.shown = hide_query(url)
        self.address = url if url == self.shown else f"{self.shown}#{digest(url)}"
        """Tells two queries apart, and holds no value of either."""
        self.has_replied = False
        self._url, self._variables, self._transport = url, variables, transport

    @property
    def keys(self) -> list[str]:
        return [read_key(variable)[1] for variable in self._variables]

    @property
    def secrets(self) -> list[str]:
        return [*self.keys, *query_values(self._url)]

    def check(self) -> None:
        for variable in self._variables:
            read_key(variable)

    async def call(self, request: Callable[[], Awaitable[Returned]]) -> Returned:
        """Each try has `--timeout` to itself. Raises `Setback` if the rate limit never lifts."""

        async def attempt() -> Returned:
            async with self._limiter.place():
                answer = await self.in_time(request())
                self._limiter.answered()
                return answer

        return await with_retries(attempt, lambda: self._limiter.answers)

    async def in_time(self, work: Awaitable[Returned]) -> Returned:
        timeout = self._transport.timeout
        try:
            return await asyncio.wait_for(work, timeout)
        except TimeoutError:
            raise EpisodeError(f"It timed out after {timeout:g} s (--timeout).") from None

    def check_status(self, status: int, headers: Mapping[str, str]) -> None:
        """Raises for a rate limit, and for a success that has no reply in it."""
        if status in (202, 204):
            raise self.no_reply(f"HTTP {status}")
        if status != 429:
            return
        wait = seconds_to_wait(headers.get("retry-after", ""))
        if wait and wait > LONGEST_WAIT:
            raise RunStopped(f"{self.shown} asks for a wait of {wait / 60:.0f} minutes (HTTP 429).")
        self._limiter.refused(wait)
        cause = "It kept answering HTTP 429. Lower --concurrency, or raise --retries."
        raise Setback(cause, self._transport.retries, rate_limit=True, retry_after=wait)

    def misfit(self, reason: str) -> Exception:
        """Where it has never replied, every episode would fail alike, so this stops the run."""
        return EpisodeError(reason) if self.has_replied else InputError(reason)

    def no_reply(self, answer: str) -> Exception:
        return self.misfit(
            f"It answers before it has a reply ({answer}). Have it wait, and put the agent's "
            "reply in its answer to the same request."
        )

    @cached_property
    def _limiter(self) -> Limiter:
        return shared_limiter(self.shown, self._transport.concurrency)


class Replies:
    """One conversation's replies, watched for a receipt that stands in their place."""

    def __init__(self, remote: RemotePlayer) -> None:
        self._remote = remote
        self._texts: set[str] = set()
        self._turn: object = None
        self._in_this_turn = 0

    def check(self, text: str, turn: object = None) -> None:
        """Raises for a receipt. Several replies in one `turn` were not understood."""
        if not self._texts and _STATUS_WORDS.fullmatch(text.strip()):
            raise self._remote.no_reply(repr(text.strip()[:80]))
        self._texts.add(text.strip())
        self._in_this_turn = self._in_this_turn + 1 if turn and turn is self._turn else 1
        self._turn = turn
        never_varies = len(self._texts) == 1 and self._in_this_turn == _SAME_UNREAD_REPLIES
        # A figure makes it the agent's own, however unclear.
        if never_varies and text.strip() and not re.search(r"\d", text):
            raise EpisodeError(
                f"It gives the same words, which cannot be read, to every message: {text[:80]!r}. "
                "Does it answer before it has a reply?"
            )
        self._remote.has_replied = True


def reports_error(answer: Any) -> bool:
    """Whether a JSON value says that the server failed, whatever its HTTP status."""
    if not isinstance(answer, dict):
        return False
    error = answer.get("error") or answer.get("errors")
    if any(error.values()) if isinstance(error, dict) else error:
        return True
    denied = answer.get("success") is False or answer.get("ok") is False
    return denied or any(str(answer.get(key)).lower() in _FAILED for key in _STATES)


def no_cookies() -> CookieJar:
    """For a client that episodes share. Each of them keeps its own cookies."""
    return CookieJar(DefaultCookiePolicy(allowed_domains=[]))
