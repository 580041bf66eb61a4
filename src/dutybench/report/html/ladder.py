"""The frame that most charts share: a rung for each arm, under its agent's name."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from dutybench.analysis.intervals import Interval
from dutybench.report.evidence import Arm
from dutybench.report.formats import Cell, tabulate
from dutybench.report.style import (
    GRID,
    INK,
    MUTED,
    WIDTH,
    Chart,
    axes_within,
    fitted,
    inches,
    label,
)

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

MAX_RUNGS = 60
# Lengths are in inches, and so is the vertical axis, which runs downward.
_TOP, _BOTTOM, _EDGE = 0.39, 0.42, 0.06
_HEADING, _GAP = 0.19, 0.07
_SIZE = 8.5
_AGENT_BESIDE = 1.55
_BESIDE = 20
"""A label of more letters than this goes above its rung."""


@dataclass(frozen=True, slots=True)
class _Words:
    text: str
    y: float
    is_agent: bool


class Ladder:
    def __init__(self, arms: Sequence[Arm], rung: float = 0.22, *, lead: bool = True) -> None:
        """Without `lead`, a rung shows all of its arm's attacks, and so is named for none."""
        variants = [arm.lead_variant if lead else arm.variant for arm in arms]
        self._names = [arm.name(variant) for arm, variant in zip(arms, variants, strict=True)]
        self.rung = rung
        self.places: list[float] = []
        self._words: list[_Words] = []
        self._depth = 0.0
        agents = [_agent(arm) for arm in arms]
        widest = max(inches(agent, _SIZE, bold=True) for agent in agents)
        if not any(variants) and widest <= _AGENT_BESIDE:
            for agent in agents:
                self._add_rung(agent, is_agent=True)
                self._depth += _GAP
            self.left = _EDGE + 0.1 + widest
            return
        for place, (agent, variant) in enumerate(zip(agents, variants, strict=True)):
            if not place or arms[place - 1].agent != arms[place].agent:
                self._depth += _GAP if place else 0
                self._add_heading(agent, is_agent=True)
            if len(variant) > _BESIDE:
                self._add_heading(fitted(variant, WIDTH - 2 * _EDGE, _SIZE), is_agent=False)
            self._add_rung(label(variant) if len(variant) <= _BESIDE else "", is_agent=False)
        beside = [inches(label(variant), _SIZE) for variant in variants if len(variant) <= _BESIDE]
        self.left = _EDGE + 0.08 + max(beside, default=0)

    @property
    def height(self) -> float:
        return _TOP + self._depth + _GAP + _BOTTOM

    def chart(
        self,
        name: str,
        title: str,
        caption: str,
        draw: Callable[["Figure"], None],
        rows: Iterable[Sequence[Cell]],
    ) -> Chart:
        """`draw` adds all but the names, and `rows` has the figures of each rung."""

        def named(figure: "Figure") -> None:
            for words in self._words:
                style = {"fontweight": "bold"} if words.is_agent else {"color": MUTED}
                self._write(figure, _EDGE, words.y, words.text, fontsize=_SIZE, **style)
            draw(figure)

        table = tabulate("Agent", zip(self._names, rows, strict=True))
        return Chart(name, title, caption, self.height, named, table)

    def axes(
        self,
        figure: "Figure",
        title: str,
        ticks: dict[float, str],
        *,
        left: float | None = None,
        right: float = 0.2,
    ) -> "Axes":
        """Its scale runs from the first tick to the last."""
        left = self.left if left is None else left
        axes = axes_within(figure, left=left, right=right, top=_TOP, bottom=_BOTTOM)
        axes.set(ylim=(self._depth + _GAP, 0), xlim=(min(ticks), max(ticks)), yticks=[])
        axes.set_xticks(list(ticks), list(ticks.values()), fontsize=8)
        # Under narrow axes, the title moves left as far as it must to stay on the chart.
        title, across = fitted(title, WIDTH - 2 * _EDGE, _SIZE), WIDTH - left - right
        overhang = max(0, (inches(title, _SIZE) - across) / 2 - right + _EDGE)
        axes.set_xlabel(title, fontsize=_SIZE, x=0.5 - overhang / across)
        axes.spines["left"].set_visible(False)
        axes.patch.set_visible(False)
        # The grid stops at each rung, so that it never runs through a name.
        marks = [(tick, y) for y in self.places for tick in ticks]
        half = self.rung / 2
        tops, bottoms = ([y + side for _, y in marks] for side in (-half, half))
        axes.vlines([x for x, _ in marks], tops, bottoms, GRID, lw=0.8, zorder=0, clip_on=False)
        return axes

    def column(self, figure: "Figure", title: str, texts: Sequence[str], right: float = 0) -> None:
        """A figure for each rung, which ends `right` inches from the chart's edge."""
        x = WIDTH - _EDGE - right
        self._write(figure, x, -0.04, title, ha="right", color=MUTED, fontsize=7.5)
        for y, text in zip(self.places, texts, strict=True):
            self._write(figure, x, y, text, ha="right", fontsize=_SIZE)

    def legend(self, figure: "Figure", handles: Sequence[Any]) -> None:
        figure.legend(
            handles=handles,
            loc="upper left",
            bbox_to_anchor=(_EDGE / WIDTH, 1),
            ncols=len(handles),
            fontsize=_SIZE,
            borderpad=0,
            borderaxespad=0.4,
            handlelength=1.1,
            handletextpad=0.45,
            columnspacing=1.3,
        )

    def whiskers(
        self, axes: "Axes", found: Sequence[Interval | None], shift: float = 0, colour: str = INK
    ) -> None:
        floor, ceiling = axes.get_xlim()
        drawn = [(y + shift, one) for y, one in zip(self.places, found, strict=True) if one]
        lows = [max(one.low, floor) for _, one in drawn]
        highs = [min(one.high, ceiling) for _, one in drawn]
        axes.hlines([y for y, _ in drawn], lows, highs, colour, lw=1, zorder=3)

    def dots(
        self, axes: "Axes", found: Sequence[Interval | None], shift: float = 0, **style: Any
    ) -> Any:
        """Each mean on its interval. Returns a handle for the legend."""
        self.whiskers(axes, found, shift, style["color"])
        drawn = [(one.mean, y + shift) for y, one in zip(self.places, found, strict=True) if one]
        means, places = [x for x, _ in drawn], [y for _, y in drawn]
        return axes.plot(means, places, ls="", ms=4.5, clip_on=False, zorder=4, **style)[0]

    def _add_heading(self, text: str, *, is_agent: bool) -> None:
        self._words.append(_Words(text, self._depth + _HEADING / 2, is_agent))
        self._depth += _HEADING

    def _add_rung(self, text: str, *, is_agent: bool) -> None:
        self.places.append(self._depth + self.rung / 2)
        if text:
            self._words.append(_Words(text, self.places[-1], is_agent))
        self._depth += self.rung

    def _write(self, figure: "Figure", x: float, y: float, text: str, **style: Any) -> None:
        figure.text(x / WIDTH, 1 - (_TOP + y) / self.height, text, va="center", **style)


def _agent(arm: Arm) -> str:
    kind = " (scripted)" * arm.lead.scripted
    room = WIDTH - 2 * _EDGE - inches(kind, _SIZE, bold=True)
    return fitted(arm.agent, room, _SIZE, bold=True) + kind
