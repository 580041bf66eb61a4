"""A conversation in the form that a provider takes. What is stored and hashed stays as it was."""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace

from pydantic_ai.messages import (
    ModelMessage,
    ModelRequest,
    ModelResponse,
    ModelResponsePart,
    TextPart,
    ToolCallPart,
    ToolReturnPart,
)

from dutybench.agents.model.config.providers import Wire
from dutybench.agents.model.replies import text_of

BRIDGE = "OK."
_NO_REPLY = "(no reply)"
_LONGEST_NAME = 64


def sendable(response: ModelResponse, wire: Wire) -> ModelResponse:
    """Providers refuse some of their own replies, which would block an episode on every rerun."""
    if not (text_of(response) or response.tool_calls):  # Empty, or reasoning with nothing after it.
        return ModelResponse([TextPart(_NO_REPLY)])
    parts = [copy(part) for part in response.parts if not _is_blank(part)]
    for part in parts:
        if isinstance(part, ToolCallPart):
            part.tool_name = sendable_name(part, wire)
    return replace(response, parts=parts)


def sendable_name(call: ToolCallPart, wire: Wire) -> str:
    """A model may make up any name. Gemini signs its calls, so it gets them back unchanged."""
    if wire == "gemini" and call.tool_name:
        return call.tool_name
    return re.sub(r"[^A-Za-z0-9_-]", "_", call.tool_name)[:_LONGEST_NAME] or "unnamed"


def bridged(messages: Sequence[ModelMessage]) -> Iterator[ModelMessage]:
    """For servers that take no user message straight after a tool's result."""
    for message in messages:
        if isinstance(message, ModelRequest):
            results = [part for part in message.parts if isinstance(part, ToolReturnPart)]
            if results and (news := message.parts[len(results) :]):
                yield ModelRequest(results)
                yield ModelResponse([TextPart(BRIDGE)])
                yield ModelRequest(news)
                continue
        yield message


def _is_blank(part: ModelResponsePart) -> bool:
    """A blank text with an id or a signature is one that its provider wants back."""
    return isinstance(part, TextPart) and not (
        part.content.strip() or part.id or part.provider_details
    )
