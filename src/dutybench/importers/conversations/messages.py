"""Chat messages as OpenAI, Anthropic, LangChain and OpenTelemetry write them, as plain turns."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from dutybench.importers.conversations.shape import Role, Turn

_ROLES: dict[str, Role] = {
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("user", "human", "customer"), "other"),
    **dict.fromkeys(("assistant", "ai", "model", "aimessagechunk", "agent", "bot"), "agent"),
    **dict.fromkeys(("tool", "function", "tool-call", "tool-response"), "result"),
}
_CALLS = {"function_call", "custom_tool_call", "tool_use", "server_tool_use"}
_CALLS |= {"tool_call", "tool-call"}
_RESULTS = {"function_call_output", "custom_tool_call_output", "tool_result", "tool-result"}
_RESULTS |= {"tool_call_response"}
_THOUGHTS = {"reasoning", "thinking", "redacted_thinking"}
_CONTENT = ("content", "parts", "contents", "text", "refusal")
_WRAPPERS = ("kwargs", "message", "data", "body")
_ALTERNATIVES = ("choices", "generations")
_LISTS = ("messages", "input", "output")


def decoded(value: Any) -> Any:
    """Traces hold JSON as text, up to twice over."""
    with suppress(ValueError):
        while isinstance(value, str) and value.lstrip().startswith(("{", "[", '"')):
            value = json.loads(value)
    return value


def first(value: Any, *keys: str) -> Any:
    """What a mapping has at the first of these keys that holds anything."""
    held = (value.get(key) for key in keys) if isinstance(value, Mapping) else ()
    return next((each for each in held if each not in (None, "", [], {})), None)


def inner(value: Any, *keys: str) -> Any:
    """What it wraps under one of these keys, or else the value itself."""
    return first(value, *keys) or value


def turns_in(value: Any, role: Role) -> list[Turn]:
    """Of a message, a list of them, a request or a response. Bare text has this `role`."""
    return [turn for turn in _turns(value, role) if turn.text.strip()]


def call(name: Any, arguments: Any) -> Turn:
    return Turn("call", f"{name}({as_text(decoded(arguments) or {})})")


def as_text(value: Any) -> str:
    if isinstance(value, str) or value is None:
        return value or ""
    return json.dumps(value, ensure_ascii=False, sort_keys=True)


def _turns(value: Any, role: Role) -> Iterator[Turn]:
    if isinstance(value, list):
        for each in value:
            yield from _turns(each, role)
    elif not isinstance(value, Mapping):
        yield Turn(role, as_text(value))
    elif wrapped := next((value[k] for k in _WRAPPERS if isinstance(value.get(k), Mapping)), None):
        yield from _turns({"type": first(value, "role", "type"), **wrapped}, role)
    elif own := _role_of(value):
        yield from _message(value, own)
    elif alternatives := first(value, *_ALTERNATIVES):
        yield from _turns(alternatives[0], "agent")
    elif value.get("type") not in _RESULTS | _CALLS and any(key in value for key in _LISTS):
        yield from _turns(first(value, "system", "instructions"), "system")
        yield from _turns(first(value, *_LISTS), role)
    else:
        yield from _part(value, role)


def _role_of(message: Mapping[str, Any]) -> Role | None:
    if not (role := message.get("role")):
        kind = str(message.get("type")).lower()
        return None if kind in ("function", "tool-call") else _ROLES.get(kind)  # Those are parts.
    if str(role).lower() not in _ROLES:
        raise ValueError(f"the role {role!r:.40} is not `user`, `assistant`, `system` or `tool`")
    return _ROLES[str(role).lower()]


def _message(message: Mapping[str, Any], role: Role) -> Iterator[Turn]:
    content = first(message, *_CONTENT)
    if role == "result":
        if not first(content, "function"):  # That would be a tool's definition.
            yield _result(content)
        return
    parts = defaultdict(list)
    for turn in turns_in(content, role):
        parts[turn.role].append(turn)
    yield from parts["result"]
    yield Turn(role, "\n\n".join(turn.text for turn in parts[role]))
    calls = first(message, "tool_calls") or first(message.get("additional_kwargs"), "tool_calls")
    if calls:  # Its parts may repeat them.
        yield from map(_call_in, calls)
    elif role == "agent" and message.keys().isdisjoint((*_CONTENT, "function_call")):
        raise ValueError("a message of the agent's has no `content`")
    else:
        yield from parts["call"]
        yield from map(_call_in, filter(None, [message.get("function_call")]))


def _part(part: Mapping[str, Any], role: Role) -> Iterator[Turn]:
    part = inner(part, "message_content")
    kind = part.get("type")
    if kind in _CALLS:
        yield _call_in(part)
    elif kind in _RESULTS:
        yield _result(first(part, "output", "content", "response", "result"))
    elif kind not in _THOUGHTS:
        text = first(part, "text", "content", "refusal")
        yield from _turns(text if text or kind else as_text(part), role)


def _call_in(made: Mapping[str, Any]) -> Turn:
    made = inner(inner(made, "tool_call"), "function")
    return call(first(made, "name", "toolName"), first(made, "arguments", "input", "args"))


def _result(content: Any) -> Turn:
    """A result may be text, typed parts, or data of any shape."""
    if isinstance(content, list) and all(first(p, "type", "message_content") for p in content):
        content = "\n".join(turn.text for turn in _turns(content, "result")) or content
    return Turn("result", as_text(content) or "(nothing)")
