"""What all tracing formats come to: steps of a model or a tool, from which threads are made."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from dutybench.importers.conversations.shape import Conversation, Turn

NO_TEXT = (
    "holds no message text. For OpenTelemetry, set "
    "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT where the agent runs. For LangSmith, "
    "export with --full. From Langfuse, download under 350 observations at a time"
)
_HIDDEN = ("__REDACTED__", "<elided>")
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
        models = [step for step in own if step.kind == "model"]
        if not models:
            continue
        name = next((step.thread for step in own if step.thread), trace)
        agent = next((step.agent for step in own if step.agent), "")
        conversation = found.setdefault(name, Conversation(name, agent=agent))
        conversation.goes_on(models[0].start)
        for step in _outward(own):
            conversation.add(step.sent, step.answered)
        shown = [turn for step in models for turn in step.answered]
        if not shown or any(turn.text in _HIDDEN for turn in shown):
            conversation.fault = f"the trace {trace} {NO_TEXT}"
    return iter(found.values())


def _outward(steps: Sequence[Step]) -> Iterator[Step]:
    """The top agent's steps, each once. What runs within a tool is a sub-agent's."""
    tools = [step for step in steps if step.kind == "tool"]
    own = [step for step in steps if not any(map(step.is_within, tools))]
    models = [step for step in own if step.kind == "model" and (step.sent or step.answered)]
    if whole := next((step for step in steps if step.kind == "whole"), None):
        told = [turn for step in models for turn in (*step.sent, *step.answered)]
        yield Step("whole", whole.trace, sent=[turn for turn in told if turn.role == "system"])
        yield whole
        return
    by_id = {step.id: step for step in models if step.id}
    wrappers = {s.parent for s in models if s.parent in by_id and by_id[s.parent].repeats(s)}
    called = {t.text.partition("(")[0] for s in models for t in s.answered if t.role == "call"}
    for step in own:
        is_innermost = step.kind == "model" and step.id not in wrappers
        is_untold = step.kind == "tool" and step.answered[0].text.partition("(")[0] not in called
        if is_innermost or is_untold:
            yield step
