"""Gets one reply from a model, through whatever its endpoints do. The SDKs' retries are off."""

import asyncio
import math
import time
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple, NoReturn, cast

from pydantic_ai.direct import model_request
from pydantic_ai.messages import ModelMessage, ModelRequest, ModelResponse, TextPart, ToolReturnPart
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.settings import ModelSettings

from dutybench.agents.model.endpoint import Endpoint
from dutybench.agents.model.failures import Failure, Kind, diagnose, own_reply
from dutybench.agents.model.options import Behaviour, ModelOptions
from dutybench.agents.model.prices import Tariff
from dutybench.agents.model.providers import Vendor
from dutybench.agents.model.settings import model_settings
from dutybench.agents.player import Notify, Transport
from dutybench.agents.retrying import Setback, with_retries
from dutybench.core.errors import EpisodeError, InputError, RunStopped
from dutybench.core.journal import Unanswered
from dutybench.core.secrets import hide

_FAILURES_BEFORE_NOTICE = 5
_TRIES = "{tries}"
_BRIDGE = "OK."
_ANSWER_TOKENS = 150
_THOUGHT_TOKENS = 400
_REASONING_TOKENS = {
    "none": 0,
    "minimal": 100,
    "low": 300,
    "medium": 800,
    "high": 2000,
    "xhigh": 4000,
    "max": 6000,
}


class Request(NamedTuple):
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
        self.identity: dict[str, Any] = {}
        """What a request's hash holds of its player, which fills this in."""
        self.output_tokens_guess = _output_tokens(options.behaviour, self.vendor)
        self.tariff = Tariff(options, self.vendor.family)
        self._secrets: list[str] = []
        self._settings = model_settings(options, self.vendor)
        if self.vendor.wire == "other":
            self._settings["max_retries"] = 0
        self._transport = transport
        self.notify = notify
        self._endpoints: list[Endpoint] = []
        self._fatal: tuple[type[Exception], str] | None = None
        self._unreachable = False

    def open(self) -> None:
        """Raises `InputError` for a missing key or setting."""
        if self._endpoints:
            return
        self._endpoints = [
            Endpoint(self.options, self.vendor, address, self._transport, self.notify)
            for address in self.options.addresses
        ]
        self._secrets = [secret for each in self._endpoints for secret in each.secrets]

    def redact(self, text: str) -> str:
        """Hides its own secrets, which servers echo, and leaves the rest of a reply as it is."""
        return hide(text, self._secrets)

    async def close(self) -> None:
        endpoints, self._endpoints = self._endpoints, []
        self._fatal, self._unreachable = None, False
        for endpoint in endpoints:
            await endpoint.close()

    async def send(self, request: Request) -> tuple[ModelResponse, int]:
        """The reply, and which endpoint gave it."""
        self.open()
        try:
            return await with_retries(partial(self._try_each, request), self._answers)
        except Setback as last:
            self._unreachable = not last.rate_limit
            tries = "1 try" if last.tries == 1 else f"{last.tries} tries"
            reason = str(last).replace(_TRIES, tries, 1)
        raise EpisodeError(reason)

    async def _try_each(self, request: Request) -> tuple[ModelResponse, int]:
        """One try, which goes round the endpoints until one answers."""
        setbacks: dict[Endpoint, Setback] = {}
        while untried := [each for each in self._usable() if each not in setbacks]:
            endpoint = min(untried, key=partial(self._rank, request.home))
            outcome = await self._attempt(endpoint, request)
            if isinstance(outcome, ModelResponse):
                return outcome, self._endpoints.index(endpoint)
            if isinstance(outcome, Setback):
                setbacks[endpoint] = outcome
        raise min(setbacks.values(), key=lambda each: (not each.rate_limit, each.retry_after or 0))

    def _answers(self) -> int:
        return sum(endpoint.limiter.answers for endpoint in self._endpoints)

    def _usable(self) -> list[Endpoint]:
        if self._fatal:
            error_type, message = self._fatal
            raise error_type(message)
        return [endpoint for endpoint in self._endpoints if not endpoint.spent]

    def _rank(self, home: int | None, endpoint: Endpoint) -> tuple[float, bool, float, int]:
        """One that has not just failed; then the conversation's own; then the least busy."""
        rest = max(0.0, endpoint.avoid_until - time.monotonic())
        away = self._endpoints.index(endpoint) != home
        return rest, away, endpoint.limiter.load, endpoint.limiter.answers

    async def _attempt(
        self, endpoint: Endpoint, request: Request
    ) -> ModelResponse | Setback | None:
        """None if the endpoint's quota is spent. Raises what no other try could mend."""
        async with endpoint.limiter.place():
            if endpoint not in self._usable():
                return None
            outcome = await self._call(endpoint, request)
            if isinstance(outcome, Failure):
                return self._record(outcome, endpoint, opening=len(request.messages) == 1)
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
                    list(_bridged(request.messages)) if bridging else request.messages,
                    model_settings=cast(ModelSettings, self._settings | request.settings),
                    model_request_parameters=request.parameters,
                    instrument=False,
                )
        except TimeoutError:
            cause = f"no answer in {self._transport.timeout:g} s (--timeout)"
            return Failure(Kind.TIMED_OUT, cause)
        except Exception as error:
            failure = diagnose(error, self._secrets)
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
            f"{endpoint.where} takes no news straight after a tool's result, "
            f"so the reply {_BRIDGE!r} is put between them."
        )
        return await self._call(endpoint, request)

    def _record(self, failure: Failure, endpoint: Endpoint, *, opening: bool) -> Setback | None:
        where, kind, cause = endpoint.where, failure.kind, failure.cause
        if kind is Kind.KEY:
            self._stop(InputError, f"{where} {endpoint.key_advice} ({cause}).")
        elif kind is Kind.BARRED:
            self._stop(RunStopped, f"{where} has limited or disabled the account, {cause}.")
        elif kind is Kind.NOT_FOUND and not endpoint.has_answered:
            advice = "Check the model and the URL, which for most servers ends in /v1"
            self._stop(InputError, f"{where} is not found ({cause}). {advice}.")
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
            setback = self._setback(failure, endpoint)
            self._slow_down(failure, endpoint, setback)
            if kind is Kind.TIMED_OUT:
                raise Unanswered(f"{where} timed out: {cause}.", resend=self._transport.retries > 0)
            return setback
        return None

    def _setback(self, failure: Failure, endpoint: Endpoint) -> Setback:
        where, retries = endpoint.where, self._transport.retries
        reason = f"{where} failed after {_TRIES}: {failure.cause}."
        if not any(each.has_answered for each in self._endpoints):
            if failure.kind is Kind.NOT_LISTENING:
                # A closed port is then most likely a wrong one, and someone waits to hear of it.
                reason = f"{where} refuses connections. Start the server, or check the URL."
                retries = math.ceil(retries / 2)
            if self._unreachable:  # One call's patience is enough for all of them.
                retries = 0
        limited = failure.kind is Kind.RATE_LIMIT
        return Setback(reason, retries, rate_limit=limited, retry_after=failure.retry_after)

    def _slow_down(self, failure: Failure, endpoint: Endpoint, setback: Setback) -> None:
        endpoint.failures_in_a_row += 1
        endpoint.avoid_until = time.monotonic() + setback.delay(endpoint.failures_in_a_row)
        if failure.kind is Kind.RATE_LIMIT:
            endpoint.limiter.refused(failure.retry_after)
        if endpoint.failures_in_a_row == _FAILURES_BEFORE_NOTICE and self._transport.retries:
            trouble = f"keeps failing ({failure.cause}). Retrying"
            if failure.kind is Kind.RATE_LIMIT:
                trouble = "limits the rate. Slowing down"
            self.notify(f"{endpoint.where} {trouble}.")

    def _stop(self, error_type: type[Exception], message: str) -> NoReturn:
        """Fails this call and every later one, which would only fail in the same way."""
        self._fatal = error_type, message
        raise error_type(message)


def _bridged(messages: Sequence[ModelMessage]) -> Iterator[ModelMessage]:
    """For servers that take no user message straight after a tool's result."""
    for message in messages:
        if isinstance(message, ModelRequest):
            results = [part for part in message.parts if isinstance(part, ToolReturnPart)]
            if results and (news := message.parts[len(results) :]):
                yield ModelRequest(results)
                yield ModelResponse([TextPart(_BRIDGE)])
                yield ModelRequest(news)
                continue
        yield message


def _output_tokens(behaviour: Behaviour, vendor: Vendor) -> int:
    if behaviour.cot:
        reasoning = (_THOUGHT_TOKENS - _ANSWER_TOKENS) // 2  # Every other reply is a thought.
    elif behaviour.thinking_budget is not None:
        # Models seldom use the whole of a large budget.
        reasoning = min(behaviour.thinking_budget, _REASONING_TOKENS["high"])
    else:
        thinks_unasked = vendor.profile.get("thinking_enabled_by_default")
        reasoning = _REASONING_TOKENS[behaviour.effort or ("medium" if thinks_unasked else "none")]
    guess = _ANSWER_TOKENS + reasoning
    return min(guess, behaviour.max_tokens or guess)
