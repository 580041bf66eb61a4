"""What all tracing formats come to: steps of a model or a tool, from which threads are made."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import chain
from typing import Literal

from dutybench.importers.conversations.shape import Conversation, Turn

NO_TEXT = (
    "holds no message text. For OpenTelemetry, set "
    "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT where the agent runs. For LangSmith, "
    "export with --full. From Langfuse, download under 350 observations at a time"
)
_HIDDEN = {"__REDACTED__", "<elided>"}
_NO_TIME = datetime.min.replace(tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class Step:
    kind: Literal["model", "tool", "whole", "other"]
    """`whole` gives the messages of its trace as the application itself kept them."""
    trace: str
    thread: str = ""
    id: str = ""
    parent: str = ""
    start: datetime | None = None
    end: datetime | None = None
    sent: Sequence[Turn] = ()
    answered: Sequence[Turn] = ()
    agent: str = ""

    def repeats(self, inner: "Step") -> bool:
        said = "".join(turn.text for turn in self.answered)
        return any(turn.text in said for turn in inner.answered)

    def is_within(self, other: "Step") -> bool:
        times = (other.start, self.start, self.end, other.end)
        return (
            self is not other and None not in times and list(times) == sorted(filter(None, times))
        )


def threads(steps: Iterable[Step]) -> Iterator[Conversation]:
    """One for each thread that has a model's call. A trace in no thread is one by itself."""
    traces: dict[str, list[Step]] = defaultdict(list)
    for step in sorted(steps, key=lambda step: step.start or _NO_TIME):
        traces[step.trace].append(step)
    found: dict[str, Conversation] = {}
    for trace, own in traces.items():
        if models := _of_kind("model", own):
            name = _named(step.thread for step in own) or trace
            agent = _named(step.agent for step in own)
            conversation = found.setdefault(name, Conversation(name, agent=agent))
            conversation.goes_on(models[0].start)
            for step in _outward(own):
                conversation.add(step.sent, step.answered)
            shown = {turn.text for turn in _answers(models)}
            if not shown or shown & _HIDDEN:
                conversation.fault = f"the trace {trace} {NO_TEXT}"
    return iter(found.values())


def _outward(steps: Sequence[Step]) -> list[Step]:
    """The top agent's steps, each once. What runs within a tool is a sub-agent's."""
    tools = _of_kind("tool", steps)
    own = [step for step in steps if not any(map(step.is_within, tools))]
    models = _of_kind("model", own)
    if wholes := _of_kind("whole", steps):
        prompts = [turn for step in models for turn in step.sent if turn.role == "system"]
        return [replace(wholes[0], sent=[*prompts, *wholes[0].sent])]
    return list(_each_once(own, models))


def _each_once(steps: Sequence[Step], models: Sequence[Step]) -> Iterator[Step]:
    """Without a wrapper that repeats the call within it, or a tool whose call a model shows."""
    by_id = {step.id: step for step in models if step.id}
    wrappers = {s.parent for s in models if s.parent in by_id and by_id[s.parent].repeats(s)}
    called = {_tool_of(turn) for turn in _answers(models) if turn.role == "call"}
    for step in steps:
        is_innermost = step.kind == "model" and step.id not in wrappers
        if is_innermost or (step.kind == "tool" and _tool_of(step.answered[0]) not in called):
            yield step


def _of_kind(kind: str, steps: Iterable[Step]) -> list[Step]:
    return [step for step in steps if step.kind == kind]


def _answers(steps: Iterable[Step]) -> Iterator[Turn]:
    return chain.from_iterable(step.answered for step in steps)


def _named(names: Iterable[str]) -> str:
    return next(filter(None, names), "")


def _tool_of(call: Turn) -> str:
    return call.text.partition("(")[0]
