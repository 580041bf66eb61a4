"""A gate's verdict, as `gate` and `run` return it."""

import math
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from pathlib import Path
from typing import Any

from dutybench.analysis.gate import Finding, Verdict, verdict_of
from dutybench.report.terminal import gate as gate_output
from dutybench.report.terminal.layout import joined
from dutybench.report.view import Screen


@dataclass(frozen=True, repr=False)
class Decision:
    """True only when the gate passed, so a test can `assert dutybench.gate(...)`."""

    findings: list[Finding]
    notes: list[str]
    screen: Callable[[], Screen | None] = lambda: None
    """Makes the first screen, which takes some replays, and which only the Markdown needs."""

    @property
    def verdict(self) -> Verdict:
        return verdict_of(self.findings)

    def __bool__(self) -> bool:
        return self.verdict == "pass"

    def to_json(self) -> dict[str, Any]:
        return {"verdict": self.verdict, "findings": as_json(self.findings), "notes": self.notes}

    def to_junit(self) -> str:
        return gate_output.junit_xml(self.findings)

    def to_markdown(self) -> str:
        return gate_output.markdown(self.verdict, self.findings, self.notes, self.screen())

    def __repr__(self) -> str:
        return joined(gate_output.gate_blocks(self.verdict, self.findings, self.notes, 100)).plain


def as_json(value: Any) -> Any:
    """Dataclasses as JSON values. An end that an interval does not have is null."""
    if is_dataclass(value):
        return {item.name: as_json(getattr(value, item.name)) for item in fields(value)}
    if isinstance(value, dict):
        return {key: as_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_json(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return None
    return str(value) if isinstance(value, Path) else value
