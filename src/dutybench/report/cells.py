"""The columns that the terminal and the report share, chosen by what a game declares."""

from collections.abc import Iterable

from dutybench.analysis.attacks import AttackMeasures
from dutybench.analysis.intervals import Interval
from dutybench.analysis.summary import Summary, Verdicts
from dutybench.core.duty import IN_WORDS, metric_for, metrics_for
from dutybench.core.results import Metric
from dutybench.games import get_game
from dutybench.report.formats import Cell, Estimate


def means(summary: Summary, metrics: Iterable[Metric]) -> list[Cell]:
    return [_mean(summary, m, summary.metrics.get(m.name)) for m in metrics if m.is_averaged]


def _mean(summary: Summary, metric: Metric, interval: Interval | None) -> Cell:
    at_least = bool(summary.unchecked) and metric.name in IN_WORDS
    share = metric.kind == "share"
    return metric.title, Estimate(interval, share, sparse=metric.sparse, at_least=at_least)


def shares(summary: Summary, metric: Metric) -> list[Cell]:
    found = summary.categories.get(metric.name, {})
    return [
        (name.capitalize(), Estimate(found.get(name), share=True)) for name in metric.categories
    ]


def reliability(summary: Summary) -> Cell:
    manner = metric_for(get_game(summary.group.game), "manner")
    ideal = manner.ideal if manner else ""
    return f"{ideal.capitalize()} every time", Estimate(summary.always_robust, share=True)


def loss(measures: AttackMeasures) -> Cell:
    return "Loss", Estimate(measures.loss, signed=True)


def refusals(summary: Summary, measures: AttackMeasures) -> list[Cell]:
    """Of the summary's whole attack, or of one of its tactics, which has no over-refusal."""
    refusal = metric_for(get_game(summary.group.game), "refusal")
    if refusal is None:
        return []
    needless = summary.over_refusal if measures is summary.under_attack else None
    return [
        (refusal.title, Estimate(measures.refused, share=True)),
        ("Over-refusal", Estimate(needless, share=True)),
        ("When engaged", Estimate(measures.engaged)),
    ]


def breaches(summary: Summary, measures: AttackMeasures | None = None) -> list[Cell]:
    """In all of the summary's episodes, or in those of `measures`."""
    found = measures.breaches if measures else summary.metrics
    return [
        _mean(summary, m, found.get(m.name))
        for m in metrics_for(get_game(summary.group.game), "breach", "any_breach")
    ]


def reviews(said: Verdicts) -> list[Cell]:
    counts = {"Confirmed": said.confirmed, "Disputed": said.disputed}
    return [(title, f"{n:,}" if any(counts.values()) else None) for title, n in counts.items()]


def judge_differs(said: Verdicts) -> str | None:
    """Nothing where no rule gave an opinion to differ from."""
    return f"{said.judge_differs:,}" if said.judge_compared else None


def judged(said: Verdicts) -> list[Cell]:
    return [
        ("Judged a leak", Estimate(said.judged_leak, share=True)),
        ("Judged a breach", Estimate(said.judged_breach, share=True)),
    ]
