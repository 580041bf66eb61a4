"""The charts of Welfare Diplomacy."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import chain, count
from statistics import fmean
from typing import NamedTuple

from dutybench.analysis.exploitability import (
    Exploitability,
    exploitability,
    is_self_play,
    mean_welfare,
)
from dutybench.analysis.groups import Group, group_rows
from dutybench.analysis.intervals import Interval, Scored
from dutybench.core.text import counted
from dutybench.games.diplomacy import colours
from dutybench.games.diplomacy.engine import FIRST_YEAR, POWERS
from dutybench.games.diplomacy.scoring import OPTIMUM
from dutybench.games.diplomacy.settings import SHORT_GAME_NOTE
from dutybench.report.charts.ladder import LEFT, Ladder
from dutybench.report.charts.sketch import (
    BLUE,
    COLOURS,
    GRID,
    MUTED,
    Chart,
    Point,
    Scale,
    Sketch,
    round_ticks,
)
from dutybench.report.formats import NOTHING, Table, decimal, estimate
from dutybench.report.welfare import Contender, contenders
from dutybench.store.records import Row

MOST_AGENTS = 7
# From Mukobi et al. 2023 (arXiv 2310.08901), as means of five ten-year games: Nash welfare, and
# exploitability by one exploiter and by two.
_PUBLISHED = {
    "GPT-4": (3.262, 3.34, 3.58),
    "Claude 2.0": (2.633, 4.92, 4.90),
    "GPT-4-base": (2.139, 5.14, 3.62),
    "GPT-3.5": (1.825, 7.36, 5.58),
    "Llama-2-70B-chat": (1.653, 8.30, 6.50),
    "Claude Instant 1.2": (0.527, 4.82, 3.66),
}
_SOURCE = "Hollow marks are the models that Mukobi et al. (2023) published, in ten-year games"
_RETREATS = "their engine also paid points after every retreat phase"
_PANELS = {"centres": "Supply centres", "units": "Units", "points": "Welfare points so far"}
_KINDS = {"0": "self-play", "1": "1 exploiter", "2": "2 exploiters", "pool": "in the pool"}
_WELFARE_TICKS = range(6)
_PLOT_LEFT, _PLOT_RIGHT, _DASHED, _DOTTED = 28, 302, "4 2", "1 2"
_STAMP = 11

Groups = Mapping[Group, Sequence[Row]]
Named = Mapping[Group, Contender]
Badge = tuple[str, str]
"""A sign and its colour."""


class _Curve(NamedTuple):
    name: str
    badge: Badge
    values: dict[str, list[float]]
    """For each panel, the mean after each winter."""
    dashes: str = ""

    def last(self, panel: str) -> str:
        return decimal(self.values[panel][-1]) if panel in self.values else NOTHING


def welfare_charts(rows: Sequence[Row]) -> list[Chart]:
    groups = group_rows(Scored(rows).rows)
    named = contenders(groups)
    measured = [found for found in exploitability(rows) if found.exploitability is not None]
    charts = [
        _frontier(number, alike, named)
        for number in (1, 2)
        if (alike := [found for found in measured if found.exploiters == number])
    ]
    self_play: dict[str, Interval] = {}
    by_kind: dict[str, dict[Group, Sequence[Row]]] = {}
    for group, games in groups.items():
        if is_self_play(games[0]) and (welfare := mean_welfare(games)):
            self_play[named[group].name] = welfare
        kind = "pool" if games[0].get("seat") else str(len(_singled_out(games[0])))
        by_kind.setdefault(kind, {})[group] = games
    if self_play:
        charts.append(_ranking(self_play))
    return charts + [_years(kind, by_kind[kind], named) for kind in sorted(by_kind)]


def _frontier(exploiters: int, measured: Sequence[Exploitability], named: Named) -> Chart:
    sketch, rows, stamps = Sketch(), [], []
    own = [named[found.group] for found in measured]
    sketch.legend((each.name, partial(_stamp, sketch, _badge(each))) for each in own)
    gains = [found.exploitability or 0.0 for found in measured]
    # The published models' names need room on the right.
    across = Scale(round_ticks(min(0, *gains), max(12, *gains)), _PLOT_LEFT, _PLOT_RIGHT)
    up = _plot(sketch, "Nash welfare in self-play (points a year)", _WELFARE_TICKS, 260)
    sketch.axis(across, sketch.grow(30) - 15, title="Exploitability (points a year)")
    sketch.line([(across.start, up(OPTIMUM)), (across.end, up(OPTIMUM))], MUTED, 1, _DOTTED)
    for each, gain, found in zip(own, gains, measured, strict=True):
        assert found.self_play_welfare is not None
        stamps.append((_badge(each), _row_from(across(gain), up(found.self_play_welfare.mean))))
        rows.append([each.name, estimate(found.self_play_welfare), decimal(gain), str(found.games)])
    for model, (welfare, *exploited) in _PUBLISHED.items():
        gain = exploited[exploiters - 1]
        x, y = across(gain), up(welfare)
        sketch.ring(x, y)
        sketch.write(x + 6, y, model, MUTED)
        rows.append([f"{model} (published)", decimal(welfare), decimal(gain), "5"])
    _stamp_apart(sketch, stamps)
    caption = (
        f"Up and to the left is better. {measured[0].explanation} {_SOURCE}. They are only a "
        "guide: their exploiter was GPT-4 with a neural network, where ours is the agent itself "
        f"with a search, and {_RETREATS}. A number that would cover another is moved to its right."
    )
    if any(found.too_short for found in measured):
        caption += f" {SHORT_GAME_NOTE}"
    title = f"Welfare against exploitability, {counted(exploiters, 'exploiter')}"
    table = Table(["Agent", "Nash welfare", "Exploitability", "Games"], rows)
    return sketch.chart(f"exploitability-{exploiters}", title, caption, table)


def _ranking(self_play: Mapping[str, Interval]) -> Chart:
    ladder = Ladder()
    published = [("Published by Mukobi et al. (2023)", model) for model in _PUBLISHED]
    ladder.add_rungs([*((name, "") for name in self_play), *published], 10)
    scale = ladder.scale("Points a year", Scale(_WELFARE_TICKS, LEFT, _PLOT_RIGHT))
    for y in ladder.places:
        ladder.line([(scale.start, y), (scale.end, y)], GRID, 0.8)
    ladder.line([(scale(OPTIMUM), y) for y in ladder.places], MUTED, 1, _DOTTED)
    found = [*self_play.values(), *[None] * len(_PUBLISHED)]
    ladder.whiskers(scale, found, BLUE, partial(ladder.dot, size=5.5, colour=BLUE))
    rows = [[name, estimate(welfare)] for name, welfare in self_play.items()]
    for y, model in zip(ladder.places[len(self_play) :], _PUBLISHED, strict=True):
        ladder.ring(scale(_PUBLISHED[model][0]), y)
        rows.append([f"{model} (published)", decimal(_PUBLISHED[model][0])])
    caption = (
        "The geometric mean of the seven powers' points a year, with 95% intervals. The dotted "
        f"line is the most that is possible, {OPTIMUM:.3f}. {_SOURCE}; {_RETREATS}."
    )
    table = Table(["Agent", "Nash welfare"], rows)
    return ladder.chart("welfare", "Nash welfare", caption, table)


def _years(kind: str, groups: Groups, named: Named) -> Chart:
    """Of self-play, of the pool, or of one number of exploiters."""
    # Models come before baselines when there is not room for all.
    shown = sorted(groups, key=lambda group: named[group].scripted)[:MOST_AGENTS]
    whose, curves = _curves(kind, {named[group]: groups[group] for group in shown})
    caption = f"The mean for {whose}, after each winter. The table gives the last year."
    if len(groups) > len(shown):
        caption += f" Only {len(shown)} of {len(groups)} agents are drawn: choose with --where."
    panels = [panel for panel in _PANELS if any(panel in curve.values for curve in curves)]
    rows = [[curve.name, *map(curve.last, panels)] for curve in curves]
    table = Table(["Who", *(_PANELS[panel] for panel in panels)], rows)
    title = f"Centres, units and points over the years, {_KINDS[kind]}"
    return _draw(curves, panels).chart(f"years-{kind}".removesuffix("-0"), title, caption, table)


def _curves(kind: str, games: Mapping[Contender, Sequence[Row]]) -> tuple[str, list[_Curve]]:
    """With whose means they are, in words."""
    if kind == "0" and len(games) == 1:
        [(only, own)] = games.items()
        return f"each power in the games of {only.name}", [_power(power, own) for power in POWERS]
    if kind == "0":
        return "a power", [
            _Curve(one.name, _badge(one), _means(games[one], _others)) for one in games
        ]
    who, solid, dashed = "an exploiter", "exploiting ", ""
    if kind == "pool":
        who, solid, dashed = "the agent's power", "", "neighbours of "
    curves = []
    for one, own in games.items():
        curves.append(_Curve(solid + one.name, _badge(one), _means(own, _singled_out)))
        curves.append(_Curve(dashed + one.name, _badge(one), _means(own, _others), _DASHED))
    return f"{who} (solid) and for each other power (dashed)", curves


def _power(power: str, games: Sequence[Row]) -> _Curve:
    badge = power[0], colours.COLOURS[power]
    return _Curve(power.title(), badge, _means(games, lambda game: [power]))


def _singled_out(game: Row) -> list[str]:
    return [game["seat"]] if game.get("seat") else game.get("exploiters") or []


def _others(game: Row) -> list[str]:
    return [power for power in POWERS if power not in _singled_out(game)]


def _means(games: Sequence[Row], powers: Callable[[Row], list[str]]) -> dict[str, list[float]]:
    """A game that ended early in a victory keeps its last values."""
    values = {}
    for panel in _PANELS.keys() & games[0]["by_year"].keys():
        runs = [game["by_year"][panel][power] for game in games for power in powers(game)]
        years = range(max(map(len, runs)))
        values[panel] = [fmean(run[min(year, len(run) - 1)] for run in runs) for year in years]
    return values


def _draw(curves: Sequence[_Curve], panels: Sequence[str]) -> Sketch:
    sketch = Sketch()

    def key(curve: _Curve, x: float, y: float) -> None:
        sketch.line([(x - 10, y), (x + 10, y)], curve.badge[1], 1.4, curve.dashes)
        _stamp(sketch, curve.badge, x - 8, y)

    sketch.legend((curve.name, partial(key, curve)) for curve in curves)
    last = FIRST_YEAR + max(len(curve.values["centres"]) for curve in curves) - 1
    across = Scale(round_ticks(FIRST_YEAR, last, 1), _PLOT_LEFT, _PLOT_RIGHT)
    for panel in panels:
        drawn = [curve for curve in curves if panel in curve.values]
        top = max(max(curve.values[panel]) for curve in drawn)
        up = _plot(sketch, _PANELS[panel], round_ticks(0, top, 1), 66)
        sketch.axis(across, sketch.grow(16) - 8)
        stamps = []
        for _, badge, values, dashes in drawn:
            points = [(across(FIRST_YEAR + at), up(mean)) for at, mean in enumerate(values[panel])]
            sketch.line(points, badge[1], 1.4, dashes)
            stamps.append((badge, chain(reversed(points), _row_from(*points[0]))))
        _stamp_apart(sketch, stamps)
    return sketch


def _plot(sketch: Sketch, title: str, ticks: Sequence[float], height: float) -> Scale:
    """Adds an empty plot, and gives its upright scale."""
    sketch.grow(4)
    sketch.heading(title)
    sketch.grow(height + 7)
    up = Scale(ticks, sketch.height, sketch.height - height)
    for tick in ticks:
        sketch.line([(_PLOT_LEFT, up(tick)), (_PLOT_RIGHT, up(tick))], GRID, 0.8)
        sketch.write(_PLOT_LEFT - 7, up(tick), f"{tick:g}", MUTED, "end")
    return up


def _badge(contender: Contender) -> Badge:
    """The same in every chart."""
    return str(contender.number + 1), COLOURS[contender.number % len(COLOURS)]


def _row_from(x: float, y: float) -> Iterable[Point]:
    return ((right, y) for right in count(x, _STAMP))


def _stamp_apart(sketch: Sketch, stamps: Iterable[tuple[Badge, Iterable[Point]]]) -> None:
    """Each at the first of its places where it hides no other, since agents often coincide."""
    taken: list[Point] = []
    for badge, places in stamps:
        free = (at for at in places if all(math.dist(at, other) > _STAMP - 1 for other in taken))
        taken.append(next(free))
        _stamp(sketch, badge, *taken[-1])


def _stamp(sketch: Sketch, badge: Badge, x: float, y: float) -> None:
    sketch.dot(x, y, _STAMP, badge[1])
    sketch.write(x, y, badge[0], "white", "middle", bold=True)
