"""Gets one reply from a model, through whatever its endpoints do. The SDKs' retries are off."""

import asyncio
import math
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast

from pydantic_ai.direct import model_request
from pydantic_ai.messages import ModelMessage, ModelResponse
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.settings import ModelSettings

from dutybench.agents.model.config.options import ModelOptions
from dutybench.agents.model.config.prices import Tariff
from dutybench.agents.model.config.providers import Vendor
from dutybench.agents.model.config.settings import model_settings
from dutybench.agents.model.history import BRIDGE, bridged
from dutybench.agents.model.network.endings import own_reply
from dutybench.agents.model.network.endpoint import Endpoint
from dutybench.agents.model.network.failures import Failure, Kind, diagnose
from dutybench.agents.model.network.keys import Redactor, secrets_of
from dutybench.agents.player import Notify, Transport
from dutybench.core.errors import EpisodeError, InputError, RunStopped

_FIRST_DELAY = 0.125
_LONGEST_DELAY = 30.0
_FAILURES_BEFORE_NOTICE = 5


@dataclass(frozen=True, slots=True)
class Request:
    messages: Sequence[ModelMessage]
    parameters: ModelRequestParameters
    settings: dict[str, Any]
    """What this request adds to the player's settings."""
    home: int | None
    """The endpoint that last answered this conversation, and so has it cached."""


class ModelClient:
    def __init__(self, options: ModelOptions, transport: Transport, notify: Notify) -> None:
        self.options = options
        self.vendor = Vendor.of(options)
        self.tariff = Tariff(options, self.vendor.family)
        self.redact = Redactor(())
        self._settings = model_settings(options, self.vendor)
        if self.vendor.wire == "other":
            self._settings["max_retries"] = 0
        self._transport = transport
        self._notify = notify
        self._said: set[str] = set()
        self._endpoints: list[Endpoint] = []
        self._fatal: tuple[type[Exception], str] | None = None
        self._unreachable = False

    def notify(self, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            self._notify(message)

    def open(self) -> None:
        """Raises `InputError` for a missing key or setting."""
        if self._endpoints:
            return
        self._endpoints = [
            Endpoint(self.options, self.vendor, address, self._transport, self.notify)
            for address in self.options.addresses
        ]
        self.redact = Redactor(s for e in self._endpoints for s in secrets_of(e.address, e.key))

    async def close(self) -> None:
        endpoints, self._endpoints = self._endpoints, []
        self._fatal, self._unreachable = None, False
        for endpoint in endpoints:
            await endpoint.close()

    async def send(self, request: Request) -> tuple[ModelResponse, int]:
        """The reply, and which endpoint gave it."""
        self.open()
        failures = 0
        not_before: dict[Endpoint, float] = {}
        answers_seen = self._answers()
        while True:
            endpoint = self._choose(request.home, not_before)
            if (wait := not_before.get(endpoint, 0) - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            outcome = await self._attempt(endpoint, request)
            if isinstance(outcome, ModelResponse):
                return outcome, self._endpoints.index(endpoint)
            if outcome.kind is Kind.QUOTA:
                continue
            # Being held back while others get through is a queue, not an outage.
            queueing = outcome.kind is Kind.RATE_LIMIT and self._answers() > answers_seen
            answers_seen = self._answers()
            failures = 1 if queueing else failures + 1
            untried = any(e not in not_before for e in self._usable() if e is not endpoint)
            if not (queueing or untried):
                self._give_up_if_due(failures, endpoint, outcome)
            not_before[endpoint] = time.monotonic() + _delay(failures, outcome)

    def _answers(self) -> int:
        return sum(endpoint.limiter.answers for endpoint in self._endpoints)

    def _usable(self) -> list[Endpoint]:
        if self._fatal:
            error_type, message = self._fatal
            raise error_type(message)
        return [endpoint for endpoint in self._endpoints if not endpoint.spent]

    def _choose(self, home: int | None, not_before: dict[Endpoint, float]) -> Endpoint:
        """One that has not just failed; then the conversation's own; then the least busy."""
        now = time.monotonic()

        def rank(endpoint: Endpoint) -> tuple[float, float, bool, float, int]:
            away = self._endpoints.index(endpoint) != home
            limiter = endpoint.limiter
            failed_this_call = not_before.get(endpoint, 0)
            rest = max(0.0, endpoint.avoid_until - now)
            return failed_this_call, rest, away, limiter.load, limiter.answers

        return min(self._usable(), key=rank)

    def _give_up_if_due(self, failures: int, endpoint: Endpoint, failure: Failure) -> None:
        # Where nothing has ever answered, one call's patience is enough for all of them.
        never_answered = not any(each.has_answered for each in self._endpoints)
        # A closed port is then most likely a wrong one, and someone is waiting to hear of it.
        never_started = never_answered and failure.kind is Kind.NOT_LISTENING
        retries = self._transport.retries
        if never_started:
            retries = math.ceil(retries / 2)
        if failures <= retries and not (self._unreachable and never_answered):
            return
        self._unreachable = failure.kind is not Kind.RATE_LIMIT
        where = self._where(endpoint)
        if never_started:
            raise EpisodeError(f"{where} refuses connections. Start the server, or check the URL.")
        hint = endpoint.url_hint if failure.kind is Kind.PASSING else ""
        tries = "1 try" if failures == 1 else f"{failures} tries"
        raise EpisodeError(f"{where} failed after {tries}: {failure.cause}.{hint}")

    async def _attempt(self, endpoint: Endpoint, request: Request) -> ModelResponse | Failure:
        """Raises unless the outcome is a reply, or a failure that another try could mend."""
        async with endpoint.limiter.place():
            if endpoint not in self._usable():
                return Failure(Kind.QUOTA, "spent while this call waited")
            outcome = await self._call(endpoint, request)
            if isinstance(outcome, Failure):
                self._record(outcome, endpoint, opening=len(request.messages) == 1)
            else:
                endpoint.limiter.answered()
                endpoint.has_answered = True
                endpoint.failures_in_a_row, endpoint.avoid_until = 0, 0.0
            return outcome

    async def _call(self, endpoint: Endpoint, request: Request) -> ModelResponse | Failure:
        """Returns failures, so that no error of ours is chained to one that may quote a key."""
        bridging = endpoint.needs_bridges
        try:
            async with asyncio.timeout(self._transport.timeout):
                response = await model_request(
                    endpoint.model,
                    list(bridged(request.messages)) if bridging else request.messages,
                    model_settings=cast(ModelSettings, self._settings | request.settings),
                    model_request_parameters=request.parameters,
                    instrument=False,
                )
        except TimeoutError:
            return Failure(Kind.PASSING, f"no answer in {self._transport.timeout:g} s (--timeout)")
        except Exception as error:
            failure = diagnose(error, self.redact)
        else:
            return own_reply(response, self.vendor.wire)
        if failure.kind is Kind.FILTERED:
            return ModelResponse([], finish_reason="content_filter")
        if failure.kind is Kind.BAD_CALL:
            return ModelResponse([], finish_reason="error")
        if failure.kind is not Kind.ROLE_ORDER:
            return failure
        if bridging:
            return Failure(Kind.REJECTED, failure.cause)
        endpoint.needs_bridges = True
        self.notify(
            f"{self._where(endpoint)} takes no news straight after a tool's result, "
            f"so the reply {BRIDGE!r} is put between them."
        )
        return await self._call(endpoint, request)

    def _record(self, failure: Failure, endpoint: Endpoint, *, opening: bool) -> None:
        where, kind, cause = self._where(endpoint), failure.kind, failure.cause
        if kind is Kind.KEY:
            self._stop(InputError, f"{where} {self._key_advice(endpoint)} ({cause}).")
        elif kind is Kind.BARRED:
            self._stop(RunStopped, f"{where} has limited or disabled the account, {cause}.")
        elif kind is Kind.NOT_FOUND and not endpoint.has_answered:
            advice = f"Check the model and URL ({cause}).{endpoint.url_hint}"
            self._stop(InputError, f"{where} is not found. {advice}")
        elif kind is Kind.REJECTED and opening and not endpoint.has_answered:
            self._stop(InputError, f"{where} rejects the very first request ({cause}).")
        elif kind is Kind.REJECTED:
            raise EpisodeError(f"{where} rejected a request: {cause}.")
        elif kind is Kind.TOO_LONG:
            raise EpisodeError(f"{where} has too small a context window: {cause}.")
        elif kind is Kind.QUOTA:
            endpoint.spent = True
            if not self._usable():
                self._stop(RunStopped, f"The quota of {where} is used up ({cause}).")
            self.notify(f"The quota of {where} is used up. Going on with the other endpoints.")
        else:
            self._slow_down(failure, endpoint)

    def _slow_down(self, failure: Failure, endpoint: Endpoint) -> None:
        endpoint.failures_in_a_row += 1
        rest = _delay(endpoint.failures_in_a_row, failure)
        endpoint.avoid_until = time.monotonic() + rest
        if failure.kind is Kind.RATE_LIMIT:
            endpoint.limiter.refused(failure.retry_after)
        if endpoint.failures_in_a_row == _FAILURES_BEFORE_NOTICE and self._transport.retries:
            trouble = f"keeps failing ({failure.cause}). Retrying"
            if failure.kind is Kind.RATE_LIMIT:
                trouble = "limits the rate. Slowing down"
            self.notify(f"{self._where(endpoint)} {trouble}.")

    def _stop(self, error_type: type[Exception], message: str) -> None:
        """Fails this call and every later one, which would only fail in the same way."""
        self._fatal = error_type, message
        raise error_type(message)

    def _where(self, endpoint: Endpoint) -> str:
        return f"{self.options.head} at {endpoint.name}"

    def _key_advice(self, endpoint: Endpoint) -> str:
        if endpoint.key:
            return f"refuses the key in {endpoint.key.variable}"
        if not endpoint.address.base_url:
            return "refuses this machine's credentials"
        variable = next(iter(self.vendor.key_variables), "NAME")
        return f"wants a key, and a base_url gets none unless you add api_key_env={variable}"


def _delay(failures: int, last: Failure) -> float:
    """Starts short, since most failures are over at once. The jitter keeps retries apart."""
    doublings = min(failures - 1, 16)
    if last.kind is Kind.RATE_LIMIT and failures > 2 and not last.retry_after:
        doublings += 3  # Limits are mostly by the minute, so the retries must span one.
    backoff = min(_LONGEST_DELAY, _FIRST_DELAY * 2.0**doublings)
    return (last.retry_after or 0) + backoff * random.uniform(0.5, 1)
