"""LangSmith's runs and Langfuse's observations, as steps."""

from collections.abc import Iterator, Mapping
from typing import Any

from dutybench.importers.conversations.messages import (
    as_text,
    call,
    decoded,
    first,
    inner,
    turns_in,
)
from dutybench.importers.conversations.shape import Turn, moment
from dutybench.importers.conversations.traces import Step

_THREAD = ("thread_id", "session_id", "conversation_id")
_KINDS = {"llm": "model", "generation": "model", "tool": "tool"}


def is_run(record: Any) -> bool:
    return bool(first(record, "run_type", "dotted_order") or first(record, "operation") == "patch")


def run_step(run: Mapping[str, Any]) -> Step:
    """At the top of a run, `session_id` is the project, and no thread."""
    metadata = first(run, "custom_metadata") or first(run.get("extra"), "metadata")
    name = str(first(run, "id", "run_id"))
    return Step(
        trace=str(run.get("trace_id") or name),
        thread=as_text(first(metadata, *_THREAD)),
        id=name,
        parent=as_text(run.get("parent_run_id")),
        start=moment(run.get("start_time")),
        end=moment(run.get("end_time")),
        agent=as_text(first(metadata, "agent", "version", "ls_model_name")),
        **_content(run.get("run_type"), run.get("name"), run.get("inputs"), run.get("outputs")),
    )


def is_observation(record: Any) -> bool:
    is_download = first(record, "observations") or first(record.get("trace"), "observations")
    return bool(is_download or (first(record, "traceId") and first(record, "type")))


def observation_steps(record: Mapping[str, Any]) -> Iterator[Step]:
    """Of a trace's download, or of one row of a table's export."""
    trace = inner(record, "trace")
    observations = first(record, "observations") or first(trace, "observations") or [record]
    for each in observations:
        yield Step(
            trace=str(each["traceId"]),
            thread=as_text(first(each, "sessionId") or first(trace, "sessionId")),
            id=as_text(each.get("id")),
            parent=as_text(each.get("parentObservationId")),
            start=moment(each.get("startTime")),
            end=moment(each.get("endTime")),
            agent=as_text(first(trace, "version", "release") or first(each, "version", "model")),
            **_content(each.get("type"), each.get("name"), each.get("input"), each.get("output")),
        )
    kept = decoded(trace.get("output")) if trace is not record else None
    if first(kept, "messages") or (isinstance(kept, list) and all(first(m, "role") for m in kept)):
        given, turns = turns_in(decoded(trace.get("input")), "other"), turns_in(kept, "agent")
        whole = [*(turn for turn in given if turn not in turns), *turns]
        yield Step("whole", str(observations[0]["traceId"]), sent=whole)


def _content(kind: Any, name: Any, given: Any, got: Any) -> dict[str, Any]:
    kind = _KINDS.get(str(kind).lower(), "other")
    if kind == "tool":
        return {"kind": kind, "answered": [call(name, given), Turn("result", as_text(got))]}
    if kind == "other":
        return {"kind": kind}
    sent, answered = turns_in(decoded(given), "other"), turns_in(decoded(got), "agent")
    return {"kind": kind, "sent": sent, "answered": answered}
