"""Reads a stored model call, without loading any model library.

A body holds `sent`, the [role, text] pairs that were new in the request, and `reply`, the reply's
parts with every signature and id. `model` is the model that answered, and `asked` the one
asked for, if that has another name. Other keys, too, are left out where they do not apply.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

Sender = Literal["system", "user", "tool"]
Purpose = Literal["move", "thought", "summary", "question"]


@dataclass(frozen=True, slots=True)
class Sent:
    role: Sender
    text: str


@dataclass(frozen=True, slots=True)
class ToolCall:
    tool: str
    arguments: str
    """JSON as the model wrote it, which may be broken."""


@dataclass(frozen=True, slots=True)
class Exchange:
    """One request and its reply. All of it is plain text."""

    purpose: Purpose
    sent: tuple[Sent, ...]
    """What the request added to the conversation. A system text starts a new one."""
    reasoning: str
    text: str
    calls: tuple[ToolCall, ...]
    turn_start: int | None
    """How many events the seat had seen when its turn began; None outside a game."""


def read_exchange(body: Mapping[str, Any]) -> Exchange:
    parts = body.get("reply", ())
    return Exchange(
        purpose=body.get("purpose", "move"),
        sent=tuple(Sent(role, text) for role, text in body.get("sent", ())),
        reasoning="\n\n".join(filter(None, map(_reasoning, parts))),
        text="\n\n".join(part["text"] for part in parts if part.get("text")),
        calls=tuple(ToolCall(part["tool"], part["args"]) for part in parts if "tool" in part),
        turn_start=body.get("turn"),
    )


def _reasoning(part: Mapping[str, Any]) -> str:
    # Open models behind the Responses API give raw reasoning in place of a summary.
    return part.get("thinking") or "\n\n".join(part.get("details", {}).get("raw_content", ()))
