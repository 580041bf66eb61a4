"""Sorts a failed request by what can be done about it, and a reply by whose doing its end was."""

import re
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto

from pydantic_ai import exceptions
from pydantic_ai.messages import FinishReason, ModelResponse

from dutybench.agents.model.providers import Wire
from dutybench.agents.model.replies import may_be_unfinished
from dutybench.agents.retrying import LONGEST_WAIT, seconds_to_wait
from dutybench.core.secrets import redact
from dutybench.core.text import printable

_SHOWN = 300
# A filtered reply is scored, so these must not fit a closed account or a proxy's block page.
_FLAGGED = re.compile(r"(prompt|input|content) (was|has been) flagged", re.IGNORECASE)
_FILTERED = re.compile(
    r"content[_ ](filter|policy|management policy)|this content for safety reasons"
    r"|data_inspection_failed|ResponsibleAIPolicyViolation",
    re.IGNORECASE,
)
_BAD_CALL = re.compile(r"error parsing tool call|tool_use_failed")
_ROLE_ORDER = re.compile(r"role \W*user\W* after role \W*tool|roles must alternate", re.IGNORECASE)
_PERIOD = re.compile(r"per[-_ ](day|min|sec|hour)|daily", re.IGNORECASE)


class Kind(Enum):
    PASSING = auto()
    """An outage or a garbled answer: worth another try."""
    TIMED_OUT = auto()
    """We gave up waiting, or a gateway did. The model may have worked, and be paid for."""
    NOT_LISTENING = auto()
    """The host is there and refuses the connection: a restart, or a server never started."""
    RATE_LIMIT = auto()
    QUOTA = auto()
    BARRED = auto()
    """The provider has limited or closed the account."""
    KEY = auto()
    NOT_FOUND = auto()
    FILTERED = auto()
    BAD_CALL = auto()
    """The model wrote a tool call that its server could not read."""
    ROLE_ORDER = auto()
    """The server takes no user message straight after a tool's result."""
    TOO_LONG = auto()
    REJECTED = auto()


_KINDS: dict[Kind, tuple[tuple[type[Exception], ...], Container[int | None]]] = {
    Kind.NOT_LISTENING: ((), ()),
    Kind.BAD_CALL: ((), ()),
    Kind.ROLE_ORDER: ((), ()),
    Kind.QUOTA: ((exceptions.ModelQuotaExceededError,), [402]),
    Kind.RATE_LIMIT: ((exceptions.ModelRateLimitError, exceptions.ModelOverloadedError), ()),
    Kind.TOO_LONG: ((exceptions.ModelContextWindowExceededError,), [413]),
    Kind.FILTERED: ((exceptions.ContentFilterError,), ()),
    Kind.KEY: ((exceptions.ModelAuthenticationError,), [401, 403]),
    Kind.NOT_FOUND: ((exceptions.ModelNotFoundError,), [404, 405]),
    Kind.TIMED_OUT: ((), [504, 524]),
    Kind.PASSING: ((), [408, 409, 425, 499]),
    Kind.REJECTED: ((exceptions.ModelRequestRejectedError, exceptions.UserError), range(400, 500)),
}
"""The errors and HTTP statuses of each kind, in the order in which they are tried."""


@dataclass(frozen=True, slots=True)
class Failure:
    kind: Kind
    cause: str
    """One line, free of secrets."""
    retry_after: float | None = None


_PROVIDERS_OWN = {
    "pup_limited_disabled": Failure(Kind.BARRED, "under its Prohibited Use Policy"),
    "model_context_window_exceeded": Failure(Kind.TOO_LONG, "the reply did not fit"),
    "model_length": Failure(Kind.TOO_LONG, "the reply did not fit"),
}
_OTHER_WORDS: dict[FinishReason, str] = {
    "stop": "eos|eos_token|end|end_turn|stop|stop_sequence|completed?|finished|tool_use|tool_call",
    "length": "length|max_tokens|max_length|max_output_tokens",
    "content_filter": "content_filter.*|safety|recitation|refusal|sensitive|guardrail_intervened",
}
"""What compatible servers call the endings that are the model's own."""
_BOTCHED_CALL = re.compile("malformed|unexpected_tool_call|too_many_tool_calls")
_FAILED = re.compile(
    "error|fail|abort|cancel|time_?out|interrupt|overload|unavailable|insufficient|queued|progress"
)
_SAYS_NOTHING = re.compile("other|unknown|.*unspecified")


def own_reply(response: ModelResponse, wire: Wire) -> ModelResponse | Failure:
    """Only an ending known to be the model's own may be scored. Any other is a failure."""
    details = response.provider_details or {}
    said = str(details.get("finish_reason") or details.get("block_reason") or "")
    reason = said.lower()
    if reason in _PROVIDERS_OWN:
        return _PROVIDERS_OWN[reason]
    if _BOTCHED_CALL.search(reason):
        return replace(response, finish_reason="error")
    if response.finish_reason != "error" and not _FAILED.search(reason):
        if ending := _known(reason, response.finish_reason):
            return replace(response, finish_reason=ending)
        if _is_a_move(response, wire) or (response.parts and not reason):
            return response
    shown = printable(said[:60]) or "error"
    return Failure(Kind.PASSING, f"the server gave no reply, or broke it off ({shown!r})")


def _is_a_move(response: ModelResponse, wire: Wire) -> bool:
    """A whole call is one, whatever a server calls its end. Responses has no such freedom."""
    is_whole = wire == "gemini" or not may_be_unfinished(response)
    return bool(response.tool_calls) and is_whole and wire != "responses"


def _known(reason: str, understood: FinishReason | None) -> FinishReason | None:
    if _SAYS_NOTHING.fullmatch(reason):
        return None
    named = (ending for ending, words in _OTHER_WORDS.items() if re.fullmatch(words, reason))
    return understood or next(named, None)


def diagnose(error: Exception, secrets: Iterable[str]) -> Failure:
    cause = printable(" ".join(redact(_cause(error), *secrets).split()))
    kind = _kind(error)
    header = (getattr(error, "headers", None) or {}).get("retry-after", "")
    retry_after = getattr(error, "retry_after", None) or seconds_to_wait(header)
    if retry_after and retry_after > LONGEST_WAIT:
        if kind is Kind.RATE_LIMIT:
            kind, cause = Kind.QUOTA, f"it asks for a wait of {retry_after / 60:.0f} minutes"
        retry_after = None
    return Failure(kind, cause[:_SHOWN].rstrip("."), retry_after)


def _kind(error: Exception) -> Kind:
    """By the first sign that fits: the error's words, its type or its status."""
    status = getattr(error, "status_code", None)
    said = f"{getattr(error, 'provider_error_code', '')} {getattr(error, 'body', '')}"
    signs = {
        Kind.NOT_LISTENING: _was_refused(error),
        Kind.BAD_CALL: _BAD_CALL.search(said),
        Kind.ROLE_ORDER: _ROLE_ORDER.search(said),
        # Gateways pass OpenAI's code on in any wire format.
        Kind.QUOTA: "insufficient_quota" in said or (status == 429 and _is_daily(said)),
        Kind.FILTERED: (status in (None, 400, 403) and _FLAGGED.search(said))
        or (status in (None, 400) and _FILTERED.search(said)),
    }
    for kind, (types, statuses) in _KINDS.items():
        if signs.get(kind) or isinstance(error, types) or status in statuses:
            return kind
    # SDKs raise almost anything on a 200 of the wrong shape.
    return Kind.PASSING


def _is_daily(said: str) -> bool:
    """The first period named is the limit that was met. A later one may only advertise a plan."""
    period = _PERIOD.search(said)
    return "PerDay" in said or bool(period and period[0].lower().endswith(("day", "daily")))


def _was_refused(error: BaseException | None) -> bool:
    if isinstance(error, BaseExceptionGroup):  # One for each address of the host.
        return any(map(_was_refused, error.exceptions))
    if error is None or isinstance(error, ConnectionRefusedError):
        return error is not None
    return _was_refused(error.__cause__ or error.__context__)


def _cause(error: Exception) -> str:
    if isinstance(error, exceptions.ModelHTTPError):
        meant = error.suggested_model_id
        hint = f" (did you mean {meant}?)" if meant else ""
        return f"HTTP {error.status_code}: {_message(error.body)}{hint}".removesuffix(": ")
    if isinstance(error, exceptions.ModelConnectionError):
        return "no connection" if error.phase == "connect" else "the connection broke"
    if isinstance(error, exceptions.UserError | exceptions.ModelRequestRejectedError):
        return str(error)
    return f"an answer that cannot be read ({type(error).__name__}: {error})"


def _message(body: object) -> str:
    if isinstance(body, list) and body:  # As from Gemini's compatible endpoint.
        body = body[0]
    while isinstance(body, Mapping) and (
        inner := body.get("error") or body.get("message") or body.get("detail")
    ):
        body = inner
    return str(body or "")
