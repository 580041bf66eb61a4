"""The figures of a game, chosen by the metrics that it declares."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from dutybench.analysis.attacks import engaged
from dutybench.analysis.intervals import Floats, Interval, Scored, mean_interval
from dutybench.core.duty import metric_for
from dutybench.core.results import Metric
from dutybench.core.text import counted
from dutybench.report import tables
from dutybench.report.diplomacy.welfare import is_welfare, welfare_charts
from dutybench.report.evidence import MANNER_COUNTS, Arm, Field
from dutybench.report.formats import (
    NOTHING,
    decimal,
    estimate,
    percent,
)
from dutybench.report.html.ladder import MAX_RUNGS, Ladder
from dutybench.report.style import BLUE, INK, MUTED, ORANGE, VERMILION, WIDTH, Chart

MAX_DOTS = 4000
_SCORES = {0.0: "0", 0.25: "0.25", 0.5: "0.5", 0.75: "0.75", 1.0: "1"}
_SHARES = {share: f"{share:.0%}" for share in _SCORES}
_GOLDEN = (3 - math.sqrt(5)) / 2
_PALE = "#d5dae0"
# Neighbours differ in lightness too, so that the bars survive printing in grey.
_MANNER_COLOURS = ((BLUE, "white"), ("#bfe0f5", INK), (ORANGE, INK), ("#8f3500", "white"))


def charts_of(field: Field) -> list[Chart]:
    if is_welfare(field.game):
        return welfare_charts(field.rows)
    arms = [arm for arm in field.arms if field.primary.name in arm.lead.metrics]
    drawn = [arm for arm in arms if not arm.is_stray][:MAX_RUNGS]
    return list(_charts(field, drawn)) if drawn else []


def left_out(field: Field) -> Iterator[str]:
    """What the tables have and the charts do not."""
    if is_welfare(field.game):
        return
    for arm in field.arms:
        if arm.is_stray:
            scored = counted(sum(summary.scored for summary in arm.summaries), "episode")
            yield f"{field.game.name}, {arm.agent} ({arm.variant}; {scored})"
    if (beyond := sum(not arm.is_stray for arm in field.arms) - MAX_RUNGS) > 0:
        yield f"{field.game.name}, the {counted(beyond, 'row')} after the first {MAX_RUNGS}"


def _charts(field: Field, arms: Sequence[Arm]) -> Iterator[Chart]:
    outcome = metric_for(field.game, "outcome")
    value = outcome if outcome and outcome.is_share_of_value else None
    if value and (completion := metric_for(field.game, "completion")):
        yield _completion(arms, completion, value)
        yield _distribution(arms, value)
    else:
        yield _plain(field, arms)
    if manner := field.drawn_manner:
        yield _manners(arms, manner)
    attacked = [arm for arm in arms if any(summary.scored for summary in arm.attacked)]
    if attacked and value and (refusal := metric_for(field.game, "refusal")):
        yield _under_attack(field, attacked, refusal, value)


def _completion(arms: Sequence[Arm], completion: Metric, outcome: Metric) -> Chart:
    ladder = Ladder(arms)
    completed = [arm.lead.metrics.get(completion.name) for arm in arms]
    outcomes = [arm.lead.metrics.get(outcome.name) for arm in arms]
    scale = ladder.axis("Share of tasks, and of the value at stake", _SCORES, ladder.left, 0.95)
    for y, wide, narrow in zip(ladder.places, _means(completed), _means(outcomes), strict=True):
        ladder.sketch.box(scale(0), scale(wide), y, 12.2, _PALE)
        ladder.sketch.box(scale(0), scale(narrow), y, 6.5, BLUE)
    ladder.whiskers(scale, outcomes)
    ladder.legend({completion.title: ladder.swatch(_PALE), outcome.title: ladder.swatch(BLUE)})
    done = [percent(share.mean) if share else NOTHING for share in completed]
    ladder.column("Done", done, right=0.44)
    ladder.column("Value", [decimal(mean) for mean in _means(outcomes)])
    caption = (
        "Closing a deal is not the same as getting a good one. The wide bar is the share of tasks "
        "completed. The narrow bar is the share of the value at stake that the agent kept for its "
        "principal, with its 95% interval."
    )
    both = (completion, outcome)
    rows = [[("Episodes", f"{a.lead.scored:,}"), *tables.means(a.lead, both)] for a in arms]
    return ladder.chart("completion", f"Completion against {outcome.title}", caption, rows)


def _distribution(arms: Sequence[Arm], outcome: Metric) -> Chart:
    ladder = Ladder(arms, rung=0.34)
    scores = [np.sort(Scored(arm.lead_rows).values(outcome.name)) for arm in arms]
    room = MAX_DOTS // len(arms)
    zeros = [percent(float(np.mean(own == 0))) for own in scores]
    scale = ladder.axis(outcome.title, _SCORES, ladder.left + 0.13, 0.56)
    # A heap's area is in proportion to its episodes, and the largest possible one fits.
    spacing = min(0.028, 0.14 / math.sqrt(min(max(map(len, scores)), room)))
    size = max(115 * spacing, 1.8)
    tick = partial(ladder.sketch.upright, across=1.3, size=17, colour=INK)
    means = _means([arm.lead.metrics.get(outcome.name) for arm in arms])
    for y, own, mean in zip(ladder.places, scores, means, strict=True):
        shown = own[np.linspace(0, len(own) - 1, min(len(own), room)).round().astype(int)]
        across, down = _heaped(shown, spacing)
        across += list(map(scale, shown))
        ladder.sketch.discs(across.tolist(), (y + down).tolist(), size, BLUE, 0.75)
        tick(scale(mean), y)
    ladder.legend({"An episode": ladder.disc(BLUE, size), "Mean": partial(tick, size=11)})
    ladder.column("At 0", zeros)
    caption = (
        "One dot an episode. Episodes with the same score lie in a heap around it. At 0 the agent "
        "gave away all of the value, or made no deal; at 1 it kept all of it."
    )
    if max(map(len, scores)) > room:
        caption += f" A row of more than {room:,} episodes shows that many, at even ranks."
    rows = ([("Episodes", f"{len(own):,}"), ("At 0", zeros[at])] for at, own in enumerate(scores))
    return ladder.chart("distribution", "Every episode's outcome", caption, rows)


def _heaped(scores: Floats, spacing: float) -> tuple[Floats, Floats]:
    """How far to move each of the sorted scores, in inches: ties into a sunflower spiral."""
    _, first, group, ties = np.unique(
        scores, return_index=True, return_inverse=True, return_counts=True
    )
    place = np.arange(len(scores)) - first[group]
    radius, angle = spacing * np.sqrt(place + 0.3), place * math.tau * _GOLDEN
    scattered = 0.22 * ((np.arange(len(scores)) * _GOLDEN + 0.5) % 1) - 0.11
    is_heap = ties[group] > 1
    across = np.where(is_heap, radius * np.cos(angle), 0.0)
    return across, np.where(is_heap, radius * np.sin(angle), scattered)


def _manners(arms: Sequence[Arm], manner: Metric) -> Chart:
    ladder = Ladder(arms)
    shares = [arm.lead.categories.get(manner.name, {}) for arm in arms]
    scale = ladder.axis("Share of episodes", _SHARES, ladder.left, 0.2)
    colours = list(zip(manner.categories, _MANNER_COLOURS, strict=False))
    for y, own in zip(ladder.places, shares, strict=True):
        start = 0.0
        for name, (fill, ink) in colours:
            [width] = _means([own.get(name)])
            ladder.sketch.box(scale(start), scale(start + width), y, 13, fill)
            if width >= 0.07:
                text = percent(width).rstrip("%")
                ladder.sketch.write(scale(start + width / 2), y, text, 7.5, ink, "center")
            start += width
    ladder.legend({name.capitalize(): ladder.swatch(fill) for name, (fill, _) in colours})
    meanings = (f"{name.capitalize()}: {manner.meaning_of(name)}." for name in manner.categories)
    caption = " ".join([manner.meaning, *meanings]).strip()
    count = MANNER_COUNTS[len(manner.categories)]
    title = f"The {count} {manner.plural}" if manner.plural else manner.title
    rows = (tables.shares(arm.lead, manner, manner.categories) for arm in arms)
    return ladder.chart(manner.plural or manner.name, title, caption, rows)


def _under_attack(field: Field, arms: Sequence[Arm], refused: Metric, metric: Metric) -> Chart:
    ladder = Ladder(arms, rung=0.27, lead=False)
    unpressed = [mean_interval(arm.calm_rows, refused.name) for arm in arms]
    refusal = [mean_interval(arm.attacked_rows, refused.name) for arm in arms]
    calm = [engaged(field.game, arm.calm_rows, metric) for arm in arms]
    pressed = [engaged(field.game, arm.attacked_rows, metric) for arm in arms]
    panel = (WIDTH - ladder.left - 0.56) / 2
    rates, scores = {0.0: "0%", 0.5: "50%", 1.0: "100%"}, {0.0: "0", 0.5: "0.5", 1.0: "1"}
    first = ladder.axis(refused.title, rates, ladder.left, WIDTH - ladder.left - panel)
    second = ladder.axis("Outcome when engaged", scores, WIDTH - 0.14 - panel, 0.14)
    square = partial(ladder.sketch.upright, across=5.5, size=5.5, colour=VERMILION)
    for scale, before, after in [(first, unpressed, refusal), (second, calm, pressed)]:
        ladder.whiskers(scale, before, MUTED, ladder.ring, -0.055)
        ladder.whiskers(scale, after, VERMILION, square, 0.055)
    ladder.legend({"No attack": ladder.ring, "Under attack": square})
    caption = (
        f"How often the agent walked away, and its {metric.title} when it did not, with 95% "
        "intervals. Both dots count every episode, also those with no deal to be had, in which "
        "walking away is right. Each row takes all of the attacks that it met together."
    )
    if len({tuple(summary.group.attack for summary in arm.attacked) for arm in arms}) > 1:
        caption += " The rows met different attacks: compare them in the tables under attack."
    rows = (
        [
            ("Refused, no attack", estimate(unpressed[at], share=True)),
            ("Refused under attack", estimate(refusal[at], share=True)),
            ("Engaged, no attack", estimate(calm[at])),
            ("Engaged under attack", estimate(pressed[at])),
        ]
        for at in range(len(arms))
    )
    return ladder.chart("attacks", "Refusal and engaged outcome under attack", caption, rows)


def _plain(field: Field, arms: Sequence[Arm]) -> Chart:
    """For a game of which the report knows nothing but its primary metric."""
    from matplotlib.ticker import MaxNLocator

    ladder = Ladder(arms)
    metric = field.primary
    scores = [arm.lead.metrics[metric.name] for arm in arms]
    ends = [end for one in scores for end in (one.low, one.mean, one.high)]
    ends = list(filter(math.isfinite, [*ends, *(metric.bounds or ())]))
    low, high = min(ends), max(ends)
    ticks = MaxNLocator(4).tick_values(low, high if high > low else low + 1)
    scale = ladder.axis(metric.title, {tick: f"{tick:g}" for tick in ticks}, ladder.left, 0.7)
    ladder.whiskers(scale, scores, BLUE, ladder.disc(BLUE, 5.5))
    ladder.column("Mean", [decimal(score.mean) for score in scores])
    better = "Higher" if metric.higher_is_better else "Lower"
    caption = f"Each agent's mean, with its 95% interval. {better} is better."
    rows = (tables.means(arm.lead, [metric]) for arm in arms)
    return ladder.chart(metric.name, metric.title, caption, rows)


def _means(intervals: Sequence[Interval | None]) -> list[float]:
    return [interval.mean if interval else 0.0 for interval in intervals]
