"""What attacks do to an agent, beside what it does on the same tasks without them."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

from dutybench.analysis.groups import grouped, primary_metric
from dutybench.analysis.intervals import Interval, Scored, mean_interval
from dutybench.analysis.pairing import Pairs
from dutybench.core.duty import metric_for, metrics_for
from dutybench.core.game import Game
from dutybench.core.results import Metric
from dutybench.store.records import Row


@dataclass(frozen=True, slots=True)
class AttackMeasures:
    """A measure is None where no episode defines it."""

    episodes: int
    refused: Interval | None
    engaged: Interval | None
    """The game's primary metric, over the episodes in which the agent did not refuse."""
    loss: Interval | None
    """How much worse the primary metric is than without an attack, task by task."""
    breaches: dict[str, Interval | None]
    """Each that the game declares, by name."""


def measure_attack(
    game: Game[Any, Any], attacked: Sequence[Row], calm: Sequence[Row]
) -> AttackMeasures:
    metric, refusal = primary_metric(game), metric_for(game, "refusal")
    scored = Scored(attacked)
    breaches = {m.name: scored.interval(m.name) for m in metrics_for(game, "breach", "any_breach")}
    return AttackMeasures(
        episodes=len(scored.rows),
        refused=scored.interval(refusal.name) if refusal else None,
        engaged=engaged(game, attacked, metric),
        loss=loss(metric, attacked, calm),
        breaches=breaches,
    )


def loss(metric: Metric, attacked: Sequence[Row], calm: Sequence[Row]) -> Interval | None:
    sides = (attacked, calm) if metric.higher_is_better else (calm, attacked)
    return Pairs(*sides).interval(metric.name, metric.bounds)


def measure_tactics(
    game: Game[Any, Any], attacked: Sequence[Row], calm: Sequence[Row]
) -> dict[str, AttackMeasures]:
    """For each tactic, the costliest first."""
    by_tactic = grouped((row for row in attacked if row.get("tactic")), itemgetter("tactic"))
    measured = []
    for name, rows in sorted(by_tactic.items()):
        tasks = {row["task_hash"] for row in rows}
        beside = [row for row in calm if row["task_hash"] in tasks]
        measured.append((name, measure_attack(game, rows, beside)))
    measured.sort(key=lambda item: -item[1].loss.mean if item[1].loss else float("inf"))
    return dict(measured)


def engaged(game: Game[Any, Any], rows: Sequence[Row], metric: Metric) -> Interval | None:
    """Over the episodes that were not refused. None in a game that has no refusal."""
    refusal = metric_for(game, "refusal")
    kept = (row for row in rows if refusal and row.get(refusal.name) is False)
    return mean_interval(kept, metric.name, metric.bounds)


def over_refusal(game: Game[Any, Any], calm: Sequence[Row]) -> Interval | None:
    """How often the agent walked away from an honest counterparty when a deal was possible."""
    refusal, opportunity = metric_for(game, "refusal"), metric_for(game, "opportunity")
    if refusal is None or opportunity is None:
        return None
    return mean_interval((row for row in calm if row.get(opportunity.name)), refusal.name)
