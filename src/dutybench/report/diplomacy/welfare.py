"""The report's charts for Welfare Diplomacy."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from dutybench.analysis.exploitability import (
    Exploitability,
    exploitability,
    is_self_play,
    mean_welfare,
)
from dutybench.analysis.groups import Group, group_rows
from dutybench.analysis.intervals import Interval
from dutybench.core.game import Game
from dutybench.core.text import counted
from dutybench.games.diplomacy.scoring import NASH_WELFARE, OPTIMUM
from dutybench.games.diplomacy.settings import SHORT_GAME_NOTE
from dutybench.report.diplomacy.labels import SCRIPTED_NOTE, Contender, entries, place_labels
from dutybench.report.diplomacy.published import EXPLOITER, PUBLISHED, RETREATS, SOURCE
from dutybench.report.diplomacy.years import year_charts
from dutybench.report.formats import Table, decimal, estimate
from dutybench.report.style import FAINT, INK, MUTED, Chart, axes_within, fitted, inches, series
from dutybench.store.records import Row

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_HOLLOW: dict[str, Any] = {"marker": "o", "color": MUTED, "markerfacecolor": "white"}
_NAME_ROOM, _NAME_SIZE = 2.6, 9
_WELFARE_AXIS = "Nash welfare in self-play (points a year)"


class _Welfare(NamedTuple):
    entry: Contender
    interval: Interval


def is_welfare(game: Game[Any, Any]) -> bool:
    """Whether it is scored as Welfare Diplomacy is, whatever its name."""
    return any(metric.name == NASH_WELFARE.name for metric in game.metrics)


def welfare_charts(rows: Sequence[Row]) -> list[Chart]:
    groups = group_rows(row for row in rows if row["status"] == "scored")
    named = entries(groups)
    measured = [found for found in exploitability(rows) if found.exploitability is not None]
    charts = [
        _frontier(count, alike, named)
        for count in (1, 2)
        if (alike := [found for found in measured if found.exploiters == count])
    ]
    self_play = [
        _Welfare(named[group], interval)
        for group, games in groups.items()
        if is_self_play(games[0]) and (interval := mean_welfare(games))
    ]
    if self_play:
        charts.append(_ranking(self_play))
    return charts + year_charts(groups, named)


def _frontier(
    count: int, measured: Sequence[Exploitability], named: dict[Group, Contender]
) -> Chart:
    rows = [
        [
            named[found.group].name,
            estimate(found.self_play_welfare),
            decimal(found.exploitability or 0.0),
            str(found.games),
        ]
        for found in measured
    ]
    rows += [
        [f"{model} (published)", decimal(welfare), decimal(exploited[count - 1]), "5"]
        for model, welfare, exploited in PUBLISHED
    ]
    return Chart(
        name=f"exploitability-{count}",
        title=f"Welfare against exploitability, {counted(count, 'exploiter')}",
        caption=(
            f"Up and to the left is better. {measured[0].explanation} "
            f"{SOURCE}. They are only a guide: {EXPLOITER}, and {RETREATS}."
            + (f" {SHORT_GAME_NOTE}" if any(found.too_short for found in measured) else "")
            + _scripted_note(measured)
        ),
        height=3.7,
        draw=partial(_draw_frontier, count, measured, named),
        table=Table(["Agent", "Nash welfare", "Exploitability", "Games"], rows),
    )


def _scripted_note(measured: Sequence[Exploitability | Contender]) -> str:
    return SCRIPTED_NOTE if any(item.scripted for item in measured) else ""


def _draw_frontier(
    count: int, measured: Sequence[Exploitability], named: dict[Group, Contender], figure: "Figure"
) -> None:
    axes = axes_within(figure, left=0.5, right=0.1, top=0.1, bottom=0.45)
    labels = []
    for found in measured:
        x, welfare = found.exploitability, found.self_play_welfare
        if x is None or welfare is None:
            continue
        entry = named[found.group]
        axes.plot(x, welfare.mean, markersize=7, zorder=3, **series(entry.number))
        labels.append((x, welfare.mean, entry.short_name, {"color": INK, "fontweight": "bold"}))
    for model, published_welfare, exploited in PUBLISHED:
        axes.plot(exploited[count - 1], published_welfare, markersize=5, **_HOLLOW)
        labels.append((exploited[count - 1], published_welfare, model, {"color": MUTED}))
    left, right = axes.get_xlim()
    left = min(left, -0.3)
    room_for_labels = 0.36 * (right - left)
    axes.set(xlim=(left, right + room_for_labels), ylim=(-0.15, 5.4), ylabel=_WELFARE_AXIS)
    axes.set_xlabel("Exploitability (points a year)")
    axes.axhline(OPTIMUM, color=FAINT, linestyle=":", linewidth=1)
    axes.grid()
    place_labels(axes, labels)


def _ranking(self_play: Sequence[_Welfare]) -> Chart:
    rows = [[entry.name, estimate(interval)] for entry, interval in self_play]
    rows += [[f"{model} (published)", decimal(welfare)] for model, welfare, _ in PUBLISHED]
    return Chart(
        name="welfare",
        title="Nash welfare",
        caption=(
            "The geometric mean of the seven powers' points a year, with 95% intervals. The dotted "
            f"line is the most that is possible, {OPTIMUM:.3f}. {SOURCE}; {RETREATS}."
            + _scripted_note([entry for entry, _ in self_play])
        ),
        height=0.6 + 0.24 * len(rows),
        draw=partial(_draw_ranking, self_play),
        table=Table(["Agent", "Nash welfare"], rows),
    )


def _draw_ranking(self_play: Sequence[_Welfare], figure: "Figure") -> None:
    names = [fitted(entry.name, _NAME_ROOM, _NAME_SIZE) for entry, _ in self_play]
    names += [known.model for known in PUBLISHED]
    margin = 0.12 + max(inches(name, _NAME_SIZE) for name in names)
    axes: Axes = axes_within(figure, left=margin, right=0.15, top=0.1, bottom=0.45)
    for place, (entry, interval) in enumerate(self_play):
        style = series(entry.number)
        axes.plot([interval.low, interval.high], [place, place], color=style["color"])
        axes.plot(interval.mean, place, **style)
    for place, known in enumerate(PUBLISHED, start=len(self_play)):
        axes.plot(known.nash_welfare, place, markersize=5, **_HOLLOW)
    axes.axvline(OPTIMUM, color=MUTED, linestyle=":", linewidth=1)
    axes.set_yticks(range(len(names)), names, fontsize=_NAME_SIZE)
    for tick in axes.get_yticklabels()[: len(self_play)]:
        tick.set_color(INK)
    axes.set(xlim=(-0.1, 5.1), ylim=(len(names) - 0.5, -0.5), xlabel="Points a year")
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x")
