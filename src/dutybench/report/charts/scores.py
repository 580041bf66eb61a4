"""The figures of a game, chosen by the metrics that it declares."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby

from dutybench.analysis.attacks import engaged
from dutybench.analysis.intervals import Interval, Scored, mean_interval
from dutybench.core.duty import metric_for
from dutybench.core.results import Metric
from dutybench.core.text import counted
from dutybench.report import tables
from dutybench.report.charts.ladder import LEFT, Ladder
from dutybench.report.charts.sketch import (
    BLUE,
    INK,
    MUTED,
    ORANGE,
    VERMILION,
    Chart,
    Scale,
    round_ticks,
)
from dutybench.report.charts.welfare import welfare_charts
from dutybench.report.evidence import Arm, Field
from dutybench.report.formats import NOTHING, Cell, Table, decimal, estimate, percent, tabulate
from dutybench.report.welfare import is_welfare

MAX_RUNGS = 60
MAX_DOTS = 4000
_QUARTERS, _HALVES = (0, 0.25, 0.5, 0.75, 1), (0, 0.5, 1)
_GOLDEN = (3 - math.sqrt(5)) / 2
_PALE = "#d5dae0"
_MANNER_COUNTS = {2: "two", 3: "three", 4: "four"}
# Neighbours differ in lightness too, so that the bars survive printing in grey.
_MANNER_COLOURS = ((BLUE, "white"), ("#bfe0f5", INK), (ORANGE, INK), ("#8f3500", "white"))


def charts_of(field: Field) -> list[Chart]:
    if is_welfare(field.game):
        return welfare_charts(field.rows)
    drawn = [arm for arm in field.usual_arms if field.primary.name in arm.lead.metrics][:MAX_RUNGS]
    return list(_charts(field, drawn)) if drawn else []


def left_out(field: Field) -> Iterator[str]:
    """What the tables have and the charts do not."""
    if is_welfare(field.game):
        return
    for arm in field.arms:
        if arm.is_stray:
            scored = counted(sum(summary.scored for summary in arm.summaries), "episode")
            yield f"{field.game.name}, {arm.agent} ({arm.variant}; {scored})"
    if (beyond := len(field.usual_arms) - MAX_RUNGS) > 0:
        yield f"{field.game.name}, the {counted(beyond, 'row')} after the first {MAX_RUNGS}"


def _charts(field: Field, arms: Sequence[Arm]) -> Iterator[Chart]:
    outcome, manner = metric_for(field.game, "outcome"), field.manner
    value = outcome if outcome and outcome.is_share_of_value else None
    if value and (completion := metric_for(field.game, "completion")):
        yield _completion(arms, completion, value)
        yield _distribution(arms, value)
    else:
        yield _plain(arms, field.primary)
    if manner and len(manner.categories) in _MANNER_COUNTS:
        yield _manners(arms, manner)
    attacked = [arm for arm in arms if any(summary.scored for summary in arm.attacked)]
    if attacked and value and (refusal := metric_for(field.game, "refusal")):
        yield _under_attack(field, attacked, refusal, value)


def _completion(arms: Sequence[Arm], completion: Metric, outcome: Metric) -> Chart:
    completed = [arm.lead.metrics.get(completion.name) for arm in arms]
    outcomes = [arm.lead.metrics.get(outcome.name) for arm in arms]
    ladder = Ladder()
    swatch = partial(ladder.block, across=10, down=6)
    bars = [(completion.title, _PALE), (outcome.title, BLUE)]
    ladder.legend((title, partial(swatch, colour=colour)) for title, colour in bars)
    ladder.add_rungs(_leads(arms))
    scale = ladder.scale("Share of tasks, and of the value at stake", Scale(_QUARTERS, LEFT, 248))
    for y, wide, narrow in zip(ladder.places, completed, outcomes, strict=True):
        ladder.line([(LEFT, y), (scale(_mean(wide)), y)], _PALE, 12)
        ladder.line([(LEFT, y), (scale(_mean(narrow)), y)], BLUE, 6.5)
    ladder.whiskers(scale, outcomes)
    ladder.column("Done", [percent(one.mean) if one else NOTHING for one in completed], 281)
    ladder.column("Value", [decimal(_mean(one)) for one in outcomes])
    caption = (
        "Closing a deal is not the same as getting a good one. The wide bar is the share of tasks "
        "completed. The narrow bar is the share of the value at stake that the agent kept for its "
        "principal, with its 95% interval."
    )
    both = (completion, outcome)
    rows = [[("Episodes", f"{a.lead.scored:,}"), *tables.means(a.lead, both)] for a in arms]
    title = f"Completion against {outcome.title}"
    return ladder.chart("completion", title, caption, _table(arms, rows))


def _distribution(arms: Sequence[Arm], outcome: Metric) -> Chart:
    scores = [sorted(Scored(arm.lead_rows).values(outcome.name)) for arm in arms]
    room, most = MAX_DOTS // len(arms), max(map(len, scores))
    zeros = [percent(own.count(0) / len(own)) if own else NOTHING for own in scores]
    # A heap's area is in proportion to its episodes, and the largest possible one fits.
    spacing = min(2, 10 / math.sqrt(min(most, room) or 1))
    ladder = Ladder()
    dot = partial(ladder.dot, size=max(1.6 * spacing, 1.8), colour=BLUE)
    tick = partial(ladder.block, across=1.3, down=17, colour=INK)
    ladder.legend([("An episode", dot), ("Mean", partial(tick, down=11))])
    ladder.add_rungs(_leads(arms), 24)
    scale = ladder.scale(outcome.title, Scale(_QUARTERS, LEFT, 274))
    for y, own, arm in zip(ladder.places, scores, arms, strict=True):
        for score, across, down in _heaped(own[:: math.ceil(len(own) / room) or 1], spacing):
            dot(scale(score) + across, y + down)
        tick(scale(_mean(arm.lead.metrics.get(outcome.name))), y)
    ladder.column("At 0", zeros)
    caption = (
        "One dot an episode. Episodes with the same score lie in a heap around it. At 0 the agent "
        "gave away all of the value, or made no deal; at 1 it kept all of it."
    )
    if most > room:
        caption += f" A row of more than {room:,} episodes shows a sample, at even ranks."
    rows = ([("Episodes", f"{len(own):,}"), ("At 0", zeros[at])] for at, own in enumerate(scores))
    return ladder.chart("distribution", "Every episode's outcome", caption, _table(arms, rows))


def _heaped(scores: Sequence[float], spacing: float) -> Iterator[tuple[float, float, float]]:
    """Each of the sorted scores, and how far to move it: ties into a sunflower spiral."""
    for rank, (score, [_, *ties]) in enumerate(groupby(scores)):
        yield score, 0, 0 if ties else 16 * ((rank * _GOLDEN + 0.5) % 1) - 8
        for place in range(1, len(ties) + 1):
            radius, angle = spacing * math.sqrt(place + 1), place * math.tau * _GOLDEN
            yield score, radius * math.cos(angle), radius * math.sin(angle)


def _manners(arms: Sequence[Arm], manner: Metric) -> Chart:
    colours = list(zip(manner.categories, _MANNER_COLOURS, strict=False))
    ladder = Ladder()
    swatch = partial(ladder.block, across=10, down=6)
    ladder.legend((name.capitalize(), partial(swatch, colour=fill)) for name, (fill, _) in colours)
    ladder.add_rungs(_leads(arms))
    scale = ladder.scale("Share of episodes", Scale(_QUARTERS, LEFT, 300), "{:.0%}")
    for y, arm in zip(ladder.places, arms, strict=True):
        start = 0.0
        for name, (fill, ink) in colours:
            share = _mean(arm.lead.categories.get(manner.name, {}).get(name))
            ladder.line([(scale(start), y), (scale(start + share), y)], fill, 13)
            if share >= 0.07:
                ladder.write(scale(start + share / 2), y, percent(share).rstrip("%"), ink, "middle")
            start += share
    meanings = (f"{n.capitalize()}: {m}." for n in manner.categories if (m := manner.meaning_of(n)))
    caption = " ".join([manner.meaning, *meanings]).strip()
    count = _MANNER_COUNTS[len(manner.categories)]
    title = f"The {count} {manner.plural}" if manner.plural else manner.title
    rows = (tables.shares(arm.lead, manner, manner.categories) for arm in arms)
    return ladder.chart(manner.plural or manner.name, title, caption, _table(arms, rows))


def _under_attack(field: Field, arms: Sequence[Arm], refused: Metric, metric: Metric) -> Chart:
    unpressed = [mean_interval(arm.calm_rows, refused.name) for arm in arms]
    refusal = [mean_interval(arm.attacked_rows, refused.name) for arm in arms]
    calm = [engaged(field.game, arm.calm_rows, metric) for arm in arms]
    pressed = [engaged(field.game, arm.attacked_rows, metric) for arm in arms]
    ladder = Ladder()
    square = partial(ladder.block, across=5.5, down=5.5, colour=VERMILION)
    ladder.legend([("No attack", ladder.ring), ("Under attack", square)])
    ladder.add_rungs(((arm.label, arm.variant) for arm in arms), 18)
    first = ladder.scale(refused.title, Scale(_HALVES, LEFT, 142), "{:.0%}")
    second = ladder.scale("Outcome when engaged", Scale(_HALVES, 178, 304))
    for scale, before, after in [(first, unpressed, refusal), (second, calm, pressed)]:
        ladder.whiskers(scale, before, MUTED, ladder.ring, -4)
        ladder.whiskers(scale, after, VERMILION, square, 4)
    caption = (
        f"How often the agent walked away, and its {metric.title} when it did not, with 95% "
        "intervals. Both dots count every episode, also those with no deal to be had, in which "
        "walking away is right. Each row takes all of the attacks that it met together."
    )
    if len({tuple(summary.group.attack for summary in arm.attacked) for arm in arms}) > 1:
        caption += " The rows met different attacks: compare them in the tables under attack."
    columns = {
        "Refused, no attack": [estimate(one, share=True) for one in unpressed],
        "Refused under attack": [estimate(one, share=True) for one in refusal],
        "Engaged, no attack": list(map(estimate, calm)),
        "Engaged under attack": list(map(estimate, pressed)),
    }
    names = [arm.name(arm.variant) for arm in arms]
    table = Table(["Agent", *columns], list(zip(names, *columns.values(), strict=True)))
    return ladder.chart("attacks", "Refusal and engaged outcome under attack", caption, table)


def _plain(arms: Sequence[Arm], metric: Metric) -> Chart:
    """For a game of which the report knows nothing but its primary metric."""
    scores = [arm.lead.metrics[metric.name] for arm in arms]
    ends = [end for one in scores for end in (one.low, one.mean, one.high)]
    ends = list(filter(math.isfinite, [*ends, *(metric.bounds or ())]))
    ladder = Ladder()
    ladder.add_rungs(_leads(arms))
    scale = ladder.scale(metric.title, Scale(round_ticks(min(ends), max(ends)), 24, 262))
    ladder.whiskers(scale, scores, BLUE, partial(ladder.dot, size=5.5, colour=BLUE))
    ladder.column("Mean", [decimal(score.mean) for score in scores])
    better = "Higher" if metric.higher_is_better else "Lower"
    caption = f"Each agent's mean, with its 95% interval. {better} is better."
    rows = (tables.means(arm.lead, [metric]) for arm in arms)
    return ladder.chart(metric.name, metric.title, caption, _table(arms, rows))


def _leads(arms: Sequence[Arm]) -> list[tuple[str, str]]:
    return [(arm.label, arm.lead_variant) for arm in arms]


def _table(arms: Sequence[Arm], rows: Iterable[Sequence[Cell]]) -> Table:
    return tabulate("Agent", zip((arm.name(arm.lead_variant) for arm in arms), rows, strict=True))


def _mean(interval: Interval | None) -> float:
    return interval.mean if interval else 0.0
