"""OpenTelemetry's spans, by the GenAI conventions or OpenInference's, as steps."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any

from dutybench.importers.conversations.messages import as_text, call, decoded, first, turns_in
from dutybench.importers.conversations.shape import Role, Turn, moment
from dutybench.importers.conversations.traces import Step

_ENVELOPES = (
    *("resourceSpans", "batches", "scopeSpans", "instrumentationLibrarySpans", "spans"),
    *("resourceLogs", "scopeLogs", "logRecords"),
)
_MODEL = ("llm", "chat", "generate_content", "text_completion")
_TOOL = ("tool", "execute_tool")
_EVENTS: dict[str, Role] = {
    "gen_ai.system.message": "system",
    "gen_ai.user.message": "other",
    "gen_ai.assistant.message": "agent",
    "gen_ai.tool.message": "result",
    "gen_ai.choice": "agent",
}
_AS_WRITTEN = {"system": "system", "other": "user", "agent": "assistant", "result": "tool"}


def is_span(record: Any) -> bool:
    return bool(
        first(record, *_ENVELOPES, "spanId", "span_id")
        or first(first(record, "context"), "span_id")
    )


def span_steps(record: Mapping[str, Any]) -> Iterator[Step]:
    """Of one span, or of all those in an envelope."""
    if (inner := first(record, *_ENVELOPES)) is not None:
        for each in inner:
            yield from span_steps(each)
        return
    span, said = {**record, **record.get("context", {})}, _attributes(record.get("attributes"))
    yield Step(
        trace=as_text(first(span, "traceId", "trace_id")),
        thread=as_text(first(said, "gen_ai.conversation.id", "session.id")),
        id=as_text(first(span, "spanId", "span_id")),
        parent=as_text(first(span, "parentSpanId", "parent_span_id", "parent_id")),
        start=_time(first(span, "startTimeUnixNano", "start_time", "timeUnixNano")),
        end=_time(first(span, "endTimeUnixNano", "end_time")),
        agent=as_text(first(said, "gen_ai.request.model", "llm.model_name")),
        **_content(span, said),
    )


def _time(written: Any) -> datetime | None:
    return moment(int(written) / 1e9 if str(written).isdecimal() else written)


def _content(span: Mapping[str, Any], said: Mapping[str, Any]) -> dict[str, Any]:
    kind = str(first(said, "openinference.span.kind", "gen_ai.operation.name")).lower()
    if kind in _TOOL:
        name = first(said, "gen_ai.tool.name", "tool.name") or span.get("name")
        made = call(name, first(said, "gen_ai.tool.call.arguments", "input.value"))
        result = as_text(first(said, "gen_ai.tool.call.result", "output.value"))
        return {"kind": "tool", "answered": [made, Turn("result", result)]}
    sent = _side(said, "other", "gen_ai.input.messages", "llm.input_messages", "gen_ai.prompt")
    answered = _side(
        said, "agent", "gen_ai.output.messages", "llm.output_messages", "gen_ai.completion"
    )
    if kind == "llm":
        sent = sent or turns_in(decoded(said.get("input.value")), "other")
        answered = answered or turns_in(decoded(said.get("output.value")), "agent")
    for name, turns in _events(span, said):
        (answered if answered or name == "gen_ai.choice" else sent).extend(turns)
    sent[:0] = turns_in(decoded(said.get("gen_ai.system_instructions")), "system")
    is_model = kind in _MODEL or (kind == "none" and (sent or answered))
    return {"kind": "model", "sent": sent, "answered": answered} if is_model else {"kind": "other"}


def _side(said: Mapping[str, Any], role: Role, *names: str) -> list[Turn]:
    """The messages under one of these names: as one value, or flattened into numbered keys."""
    found = (decoded(said.get(name)) or _nested(said, f"{name}.") for name in names)
    return turns_in(next(filter(None, found), []), role)


def _events(span: Mapping[str, Any], said: Mapping[str, Any]) -> Iterator[tuple[str, list[Turn]]]:
    """The older convention: each message is an event of the span, or a log record of its own."""
    events = [(e.get("name"), _attributes(e.get("attributes"))) for e in span.get("events", ())]
    events.append((span.get("eventName") or said.get("event.name"), _value(span.get("body"))))
    for name, body in events:
        if role := _EVENTS.get(name):
            body = decoded(first(body, "gen_ai.event.content")) or body
            message = {"role": _AS_WRITTEN[role], **(decoded(first(body, "message")) or body or {})}
            message["tool_calls"] = decoded(message.get("tool_calls"))
            yield name, turns_in(message, role)


def _attributes(written: Any) -> dict[str, Any]:
    if isinstance(written, list):
        return {pair["key"]: _value(pair.get("value")) for pair in written}
    return dict(written or {})


def _value(typed: Any) -> Any:
    """OTLP wraps each value in the name of its type."""
    if not (isinstance(typed, Mapping) and typed):
        return typed
    [(kind, value), *_] = typed.items()
    if kind == "arrayValue":
        return list(map(_value, value.get("values", ())))
    return _attributes(value.get("values", [])) if kind == "kvlistValue" else value


def _nested(said: Mapping[str, Any], prefix: str) -> Any:
    """What keys such as `PREFIX.0.message.role` spell out."""
    tree: dict[str, Any] = {}
    for key, value in said.items():
        if key.startswith(prefix):
            *path, last = key.removeprefix(prefix).split(".")
            branch = tree
            for step in path:
                branch = branch.setdefault(step, {})
            branch[last] = value
    return _listed({key: value for key, value in tree.items() if key.isdecimal()})


def _listed(tree: Any) -> Any:
    if not isinstance(tree, dict):
        return tree
    if all(map(str.isdecimal, tree)):
        return [_listed(tree[key]) for key in sorted(tree, key=int)]
    return {key: _listed(value) for key, value in tree.items()}
