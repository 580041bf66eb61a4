"""Sorts a failed request by what can be done about it."""

import re
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from pydantic_ai import exceptions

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


def diagnose(error: Exception, secrets: Iterable[str]) -> Failure:
    cause = printable(" ".join(redact(_cause(error), *secrets).split()))
    kind = _kind(error)
    retry_after = _retry_after(error)
    if retry_after and retry_after > LONGEST_WAIT:
        if kind is Kind.RATE_LIMIT:
            kind, cause = Kind.QUOTA, f"it asks for a wait of {retry_after / 60:.0f} minutes"
        retry_after = None
    return Failure(kind, cause[:_SHOWN].rstrip("."), retry_after)


def _retry_after(error: Exception) -> float | None:
    header = (getattr(error, "headers", None) or {}).get("retry-after", "")
    return getattr(error, "retry_after", None) or seconds_to_wait(header)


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
