"""Charts of centres, units and points over the years of a game of Diplomacy."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from statistics import fmean
from typing import TYPE_CHECKING, Any, NamedTuple

from dutybench.analysis.groups import Group
from dutybench.games.diplomacy.colours import COLOURS
from dutybench.games.diplomacy.engine import FIRST_YEAR, POWERS
from dutybench.report.diplomacy.labels import SCRIPTED_NOTE, Contender
from dutybench.report.formats import NOTHING, Table, decimal
from dutybench.report.style import MARKERS, WIDTH, Chart, fitted, series
from dutybench.store.records import Row

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_AGENTS = 7

_PANELS = {"centres": "Supply centres", "units": "Units", "points": "Welfare points so far"}
_KINDS = {"0": "self-play", "1": "1 exploiter", "2": "2 exploiters", "pool": "in the pool"}
_PANEL_HEIGHT, _LEGEND_LINE = 1.25, 0.17
_LONG_NAME = 28

Groups = Mapping[Group, Sequence[Row]]


class _Curve(NamedTuple):
    name: str
    style: dict[str, Any]
    values: dict[str, list[float]]
    """For each panel, the mean after each winter."""


def year_charts(groups: Groups, named: Mapping[Group, Contender]) -> list[Chart]:
    """One chart of self-play, one of the pool, and one for each number of exploiters."""
    by_kind: dict[str, dict[Group, Sequence[Row]]] = {}
    for group, games in groups.items():
        kind = "pool" if games[0].get("seat") else str(len(games[0].get("exploiters") or ()))
        by_kind.setdefault(kind, {})[group] = games
    return [_chart(kind, by_kind[kind], named) for kind in sorted(by_kind)]


def _chart(kind: str, groups: Groups, named: Mapping[Group, Contender]) -> Chart:
    # Models come before baselines when there is not room for all.
    shown = sorted(groups, key=lambda group: named[group].scripted)[:MOST_AGENTS]
    curves = []
    if kind != "0":
        who, solid, others = "an exploiter", "exploiting ", ""
        if kind == "pool":
            who, solid, others = "the agent's power", "", "neighbours of "
        caption = f"The mean for {who} (solid) and for each other power (dashed)"
        for group in shown:
            name, style = named[group].name, series(named[group].number)
            dashed = {**style, "linestyle": "--", "markerfacecolor": "white"}
            curves += [
                _curve(solid + name, style, groups[group], _singled_out),
                _curve(others + name, dashed, groups[group], _others),
            ]
    elif len(shown) == 1:
        caption = f"The mean for each power in the games of {named[shown[0]].name}"
        for power, marker in zip(POWERS, MARKERS, strict=False):
            style = {"color": COLOURS[power], "marker": marker}
            curves.append(_curve(power.title(), style, groups[shown[0]], partial(_only, power)))
    else:
        caption = "The mean for a power"
        for group in shown:
            entry = named[group]
            curves.append(_curve(entry.name, series(entry.number), groups[group], _others))
    caption += ", after each winter. The table gives the last year."
    if len(groups) > len(shown):
        caption += f" Only {len(shown)} of {len(groups)} agents are drawn: choose with --where."
    if any(named[group].scripted for group in shown):
        caption += SCRIPTED_NOTE
    panels = [panel for panel in _PANELS if any(panel in curve.values for curve in curves)]
    columns = 1 if max(len(curve.name) for curve in curves) > _LONG_NAME else 2
    legend_height = 0.1 + _LEGEND_LINE * -(-len(curves) // columns)
    return Chart(
        name=f"years-{kind}".removesuffix("-0"),
        title=f"Centres, units and points over the years, {_KINDS[kind]}",
        caption=caption,
        height=_PANEL_HEIGHT * len(panels) + legend_height + 0.3,
        draw=partial(_draw, curves, panels, columns, legend_height),
        table=Table(
            ["Who", *(_PANELS[panel] for panel in panels)],
            [[curve.name, *(_last(curve, panel) for panel in panels)] for curve in curves],
        ),
    )


def _singled_out(game: Row) -> list[str]:
    return [game["seat"]] if game.get("seat") else game.get("exploiters") or []


def _others(game: Row) -> list[str]:
    return [power for power in POWERS if power not in _singled_out(game)]


def _only(power: str, game: Row) -> list[str]:
    return [power]


def _last(curve: _Curve, panel: str) -> str:
    return decimal(curve.values[panel][-1]) if panel in curve.values else NOTHING


def _curve(
    name: str, style: dict[str, Any], games: Sequence[Row], powers: Callable[[Row], Collection[str]]
) -> _Curve:
    """A game that ended early in a victory keeps its last values."""
    values = {}
    for panel in _PANELS.keys() & games[0]["by_year"].keys():
        runs = [game["by_year"][panel][power] for game in games for power in powers(game)]
        years = range(max(map(len, runs)))
        values[panel] = [fmean(run[min(year, len(run) - 1)] for run in runs) for year in years]
    return _Curve(name, style, values)


def _draw(
    curves: Sequence[_Curve],
    panels: Sequence[str],
    columns: int,
    legend_height: float,
    figure: "Figure",
) -> None:
    from matplotlib.lines import Line2D
    from matplotlib.ticker import MaxNLocator

    height = figure.get_figheight()
    margins = {"left": 0.09, "right": 0.97, "bottom": 0.3 / height, "hspace": 0.35}
    margins["top"] = 1 - (legend_height + 0.22) / height
    stack = figure.subplots(len(panels), sharex=True, gridspec_kw=margins)
    years = max(len(curve.values["centres"]) for curve in curves)
    for axes, panel in zip(stack, panels, strict=True):
        for _, style, values in curves:
            means = values.get(panel, [])
            axes.plot(range(FIRST_YEAR, FIRST_YEAR + len(means)), means, markersize=3.5, **style)
        top = max(1.0, *(mean for curve in curves for mean in curve.values.get(panel, [])))
        axes.set(xlim=(FIRST_YEAR - 0.3, FIRST_YEAR + years - 0.7), ylim=(-0.06 * top, 1.1 * top))
        axes.set_title(_PANELS[panel], pad=3)
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
        axes.xaxis.set_major_formatter("{x:.0f}")
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
        axes.grid(axis="y")
    handles = [Line2D([], [], markersize=4, **curve.style) for curve in curves]
    names = [fitted(curve.name, (WIDTH - 0.1) / columns - 0.45, 8) for curve in curves]
    if columns == 2:
        # A legend fills column by column, and pairs of curves should share a row.
        handles, names = handles[::2] + handles[1::2], names[::2] + names[1::2]
    figure.legend(handles, names, loc="upper left", ncols=columns, fontsize=8, labelspacing=0.4)
