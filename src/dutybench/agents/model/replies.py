"""A reply's stored form, the way back from it, and what can be wrong with it.

Only what a provider wants back is kept: each part's content, id, signature and details.
"""

import json
import re
from collections.abc import Callable, Collection, Mapping
from copy import copy
from dataclasses import replace
from typing import Any

from pydantic_ai.messages import (
    ModelResponse,
    ModelResponsePart,
    TextPart,
    ThinkingPart,
    ToolCallPart,
)

from dutybench.agents.model.providers import Wire
from dutybench.core.values import well_formed

_NO_REPLY = "(no reply)"
_LONGEST_NAME = 64
_MADE_UP_ID = "pyd_ai_"
_LONGEST_MODEL_NAME = 200
_CALL_MARKUP = re.compile(r"<\|?(tool_call|function|invoke|python_tag)|\[TOOL_CALLS\]")


def store(response: ModelResponse, place: int, redact: Callable[[str], str]) -> dict[str, Any]:
    """`place` is the reply's position in its conversation."""
    parts = [_store_part(part, f"{place}_{n}") for n, part in enumerate(response.parts)]
    kept = [part for part in parts if part]
    stored: dict[str, Any] = {"reply": kept}
    if response.model_name:
        stored["model"] = str(response.model_name)[:_LONGEST_MODEL_NAME]
    if any(part.get("own") for part in kept):
        stored["provider"] = response.provider_name
        if response.canonical_system not in (None, response.provider_name):
            stored["system"] = response.canonical_system
    if response.finish_reason in ("length", "content_filter", "error"):
        stored["finish"] = response.finish_reason
        if may_be_unfinished(response):
            stored["unfinished"] = 1
    text = json.dumps(stored, ensure_ascii=False, default=str)
    cleaned: dict[str, Any] = json.loads(redact(well_formed(text)))
    return cleaned


def restore(body: Mapping[str, Any]) -> ModelResponse:
    provider = body.get("provider")
    return ModelResponse(
        [_restore_part(part, provider) for part in body["reply"]],
        provider_name=provider,
        canonical_system=body.get("system", provider),
        finish_reason=body.get("finish"),
    )


def _store_part(part: ModelResponsePart, place: str) -> dict[str, Any] | None:
    stored: dict[str, Any]
    if isinstance(part, TextPart):
        stored = {"text": part.content}
    elif isinstance(part, ThinkingPart):
        stored = {"thinking": part.content, "signature": part.signature}
    elif isinstance(part, ToolCallPart):
        arguments = part.args
        if not isinstance(arguments, str):
            arguments = json.dumps(arguments or {}, ensure_ascii=False, separators=(",", ":"))
        call_id = part.tool_call_id
        if not call_id or call_id.startswith(_MADE_UP_ID):
            call_id = _MADE_UP_ID + place  # In place of a random one, so that reruns are alike.
        stored = {"tool": str(part.tool_name), "args": arguments, "call_id": call_id}
    else:
        return None  # Files and the provider's own tools, which no request of ours asks for.
    own = 1 if part.provider_name else None
    stored.update(id=part.id, details=part.provider_details, own=own)
    return {name: value for name, value in stored.items() if value is not None}


def may_be_unfinished(response: ModelResponse) -> bool:
    """Half a call can be valid, and mean something else. Only JSON text shows that it is whole."""
    last = response.parts[-1] if response.parts else None
    if not isinstance(last, ToolCallPart):
        return False
    try:
        return not (isinstance(last.args, str) and isinstance(json.loads(last.args), dict))
    except (ValueError, RecursionError):
        return True


def _restore_part(part: Mapping[str, Any], provider: str | None) -> ModelResponsePart:
    common: dict[str, Any] = {
        "id": part.get("id"),
        "provider_name": provider if part.get("own") else None,
        "provider_details": part.get("details"),
    }
    if "tool" in part:
        return ToolCallPart(part["tool"], part["args"], part["call_id"], **common)
    if "thinking" in part:
        return ThinkingPart(part["thinking"], signature=part.get("signature"), **common)
    return TextPart(part.get("text", ""), **common)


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


def _is_blank(part: ModelResponsePart) -> bool:
    """A blank text with an id or a signature is one that its provider wants back."""
    return isinstance(part, TextPart) and not (
        part.content.strip() or part.id or part.provider_details
    )


def text_of(response: ModelResponse) -> str:
    return (response.text or "").strip()


def fault_of(response: ModelResponse, callable_tools: Collection[str]) -> str | None:
    """What is wrong with a reply that should call one of these tools, or with none, be text."""
    if response.finish_reason == "content_filter":
        return "filtered"
    if response.finish_reason == "length":
        return "cut_off"
    if callable_tools and response.tool_calls:
        return None
    if response.finish_reason == "error":
        return "malformed_call"
    text = text_of(response)
    if not text:
        thought = any(isinstance(part, ThinkingPart) for part in response.parts)
        return "only_thinking" if thought else "empty"
    if not callable_tools:
        return None
    return "text_call" if _writes_a_call(text, callable_tools) else "no_call"


def _writes_a_call(text: str, tools: Collection[str]) -> bool:
    names = "|".join(map(re.escape, tools))
    as_json = rf"""["'](name|tool|function|action)["']\s*:\s*["']({names})["']"""
    as_code = rf"""\b({names})(\(|["']?\s*:?\s*\{{)"""
    return bool(_CALL_MARKUP.search(text) or re.search(f"{as_json}|{as_code}", text))
