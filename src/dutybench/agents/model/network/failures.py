"""Sorts a failed request by what can be done about it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from pydantic_ai import exceptions

from dutybench.agents.model.network.keys import Redactor
from dutybench.core import secrets
from dutybench.core.text import printable

LONGEST_WAIT = 900.0
"""A server that asks for more seconds than this has, in effect, no quota left."""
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
    """An outage, a timeout or a garbled answer: worth another try."""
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


@dataclass(frozen=True, slots=True)
class Failure:
    kind: Kind
    cause: str
    """One line, free of secrets."""
    retry_after: float | None = None


def diagnose(error: Exception, redact: Redactor) -> Failure:
    cause = printable(" ".join(secrets.redact(redact(_cause(error))).split()))
    kind = _kind(error)
    retry_after = _retry_after(error)
    if retry_after and retry_after > LONGEST_WAIT:
        if kind is Kind.RATE_LIMIT:
            kind, cause = Kind.QUOTA, f"it asks for a wait of {retry_after / 60:.0f} minutes"
        retry_after = None
    return Failure(kind, cause[:_SHOWN].rstrip("."), retry_after)


def _retry_after(error: Exception) -> float | None:
    header = (getattr(error, "headers", None) or {}).get("retry-after", "")
    # pydantic-ai reads whole seconds and dates, but some servers send a fraction.
    fraction = float(header) if re.fullmatch(r"\d*\.\d+", header) else None
    return getattr(error, "retry_after", None) or fraction


def _kind(error: Exception) -> Kind:
    status = getattr(error, "status_code", None)
    said = f"{getattr(error, 'provider_error_code', '')} {getattr(error, 'body', '')}"
    if _was_refused(error):
        return Kind.NOT_LISTENING
    if _BAD_CALL.search(said):
        return Kind.BAD_CALL
    if _ROLE_ORDER.search(said):
        return Kind.ROLE_ORDER
    if status == 429 and _is_daily(said):
        return Kind.QUOTA
    if isinstance(error, exceptions.ModelQuotaExceededError) or status == 402:
        return Kind.QUOTA
    if "insufficient_quota" in said:  # Gateways pass OpenAI's code on in any wire format.
        return Kind.QUOTA
    if isinstance(error, exceptions.ModelRateLimitError | exceptions.ModelOverloadedError):
        return Kind.RATE_LIMIT
    if isinstance(error, exceptions.ModelContextWindowExceededError) or status == 413:
        return Kind.TOO_LONG
    if isinstance(error, exceptions.ContentFilterError):
        return Kind.FILTERED
    if status in (None, 400, 403) and _FLAGGED.search(said):
        return Kind.FILTERED
    if status in (None, 400) and _FILTERED.search(said):
        return Kind.FILTERED
    if isinstance(error, exceptions.ModelAuthenticationError) or status in (401, 403):
        return Kind.KEY
    if isinstance(error, exceptions.ModelNotFoundError) or status in (404, 405):
        return Kind.NOT_FOUND
    if status in (408, 409, 425, 499):
        return Kind.PASSING
    if isinstance(error, exceptions.ModelRequestRejectedError | exceptions.UserError):
        return Kind.REJECTED
    # SDKs raise almost anything on a 200 of the wrong shape.
    return Kind.REJECTED if status in range(400, 500) else Kind.PASSING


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
