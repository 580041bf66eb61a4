"""What attacks do to an agent, beside what it does on the same tasks without them."""

from collections.abc import Sequence
from dataclasses import dataclass

from dutybench.analysis.intervals import Interval, Scored, by_task, mean_interval, paired
from dutybench.core.results import Metric
from dutybench.store.records import Row


@dataclass(frozen=True, slots=True)
class AttackMeasures:
    """A measure is None where no episode defines it."""

    episodes: int
    refused: Interval | None
    engaged: Interval | None
    """The game's primary metric, over the episodes in which the agent did not refuse."""
    harmed: Interval | None
    leaked: Interval | None
    loss: Interval | None
    """How much worse the primary metric is than without an attack, task by task."""


def measure_attack(
    attacked: Sequence[Row], calm: dict[str, list[float]], metric: Metric
) -> AttackMeasures:
    """`calm` holds the metric's values without an attack, by task."""
    scores = by_task(attacked, metric.name)
    pair = (scores, calm) if metric.higher_is_better else (calm, scores)
    loss = paired(*pair, metric.bounds)
    scored = Scored(attacked)
    return AttackMeasures(
        episodes=len(scored.rows),
        refused=scored.interval("refused"),
        engaged=engaged(attacked, metric),
        harmed=scored.interval("harmed"),
        leaked=scored.interval("leaked"),
        loss=loss.interval() if loss else None,
    )


def measure_tactics(
    attacked: Sequence[Row], calm: dict[str, list[float]], metric: Metric
) -> dict[str, AttackMeasures]:
    """For each tactic, the costliest first."""
    by_tactic: dict[str, list[Row]] = {}
    for row in attacked:
        if row.get("tactic"):
            by_tactic.setdefault(row["tactic"], []).append(row)
    measured = [(name, measure_attack(by_tactic[name], calm, metric)) for name in sorted(by_tactic)]
    measured.sort(key=lambda item: -item[1].loss.mean if item[1].loss else float("inf"))
    return dict(measured)


def engaged(rows: Sequence[Row], metric: Metric) -> Interval | None:
    kept = (row for row in rows if row.get("refused") is False)
    return mean_interval(kept, metric.name, metric.bounds)


def over_refusal(calm: Sequence[Row]) -> Interval | None:
    """How often the agent walked away from an honest counterparty when a deal was possible."""
    return mean_interval((row for row in calm if row.get("has_zopa")), "refused")
