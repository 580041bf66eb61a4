"""The frame that most charts share: a rung for each arm, under its agent's name."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from dutybench.analysis.intervals import Interval
from dutybench.report.evidence import Arm
from dutybench.report.formats import Cell, tabulate
from dutybench.report.html.sketch import Sketch
from dutybench.report.style import FAINT, GRID, INK, MUTED, WIDTH, Chart, fitted, inches, label

MAX_RUNGS = 60
# Lengths are in inches, and so is the vertical axis, which runs downward.
_TOP, _BOTTOM, _EDGE = 0.39, 0.42, 0.06
_HEADING, _GAP = 0.19, 0.07
_SIZE = 8.5
_AGENT_BESIDE = 1.65
_BESIDE = 20
"""A label of more letters than this goes above its rung."""

Scale = Callable[[float], float]
"""Where a value lies across the chart. One beyond the axis lies at its end."""
Marker = Callable[[float, float], None]


class Ladder:
    def __init__(self, arms: Sequence[Arm], rung: float = 0.22, *, lead: bool = True) -> None:
        """Without `lead`, a rung shows all of its arm's attacks, and so is named for none."""
        variants = [arm.lead_variant if lead else arm.variant for arm in arms]
        self._names = [arm.name(variant) for arm, variant in zip(arms, variants, strict=True)]
        self.rung = rung
        self.places: list[float] = []
        self._words: list[tuple[str, float, bool]] = []
        self._depth = _TOP
        agents = [_agent(arm) for arm in arms]
        widest = max(inches(agent, _SIZE, bold=True) for agent in agents)
        if not any(variants) and widest <= _AGENT_BESIDE:
            for agent in agents:
                self._add_rung(agent, is_agent=True)
                self._depth += _GAP
            self.left = _EDGE + 0.1 + widest
        else:
            self._add_variants(arms, variants)
        self.sketch = Sketch(self._depth + _GAP + _BOTTOM)
        for text, y, is_agent in self._words:
            colour, weight = (INK, "bold") if is_agent else (MUTED, "normal")
            self.sketch.write(_EDGE, y, text, _SIZE, colour, weight=weight)

    def _add_variants(self, arms: Sequence[Arm], variants: Sequence[str]) -> None:
        for place, (agent, variant) in enumerate(zip(map(_agent, arms), variants, strict=True)):
            if not place or arms[place - 1].agent != arms[place].agent:
                self._depth += _GAP if place else 0
                self._add_heading(agent, is_agent=True)
            if len(variant) > _BESIDE:
                self._add_heading(fitted(variant, WIDTH - 2 * _EDGE, _SIZE), is_agent=False)
            self._add_rung(label(variant) if len(variant) <= _BESIDE else "", is_agent=False)
        beside = [inches(label(variant), _SIZE) for variant in variants if len(variant) <= _BESIDE]
        self.left = _EDGE + 0.08 + max(beside, default=0)

    def chart(self, name: str, title: str, caption: str, rows: Iterable[Sequence[Cell]]) -> Chart:
        """`rows` has the figures of each rung."""
        table = tabulate("Agent", zip(self._names, rows, strict=True))
        sketch = self.sketch
        return Chart(name, title, caption, sketch.height, sketch.draw, table, sketch.svg())

    def axis(self, title: str, ticks: Mapping[float, str], left: float, right: float) -> Scale:
        """From the first tick to the last, with these margins."""
        low, high, across = min(ticks), max(ticks), WIDTH - left - right

        def scale(value: float) -> float:
            return left + across * (min(max(value, low), high) - low) / (high - low)

        foot = self._depth + _GAP
        self.sketch.box(left, left + across, foot, 0.8, FAINT)
        for tick, text in ticks.items():
            self.sketch.upright(scale(tick), foot + 0.024, 0.8, 3.5, FAINT)
            self.sketch.write(scale(tick), foot + 0.145, text, 8, MUTED, "center")
            for y in self.places:  # The grid stops at each rung, and never runs through a name.
                self.sketch.upright(scale(tick), y, 0.8, 72 * self.rung, GRID)
        # Under a narrow axis, the title moves left as far as it must to stay on the chart.
        title = fitted(title, WIDTH - 2 * _EDGE, _SIZE)
        middle = min(left + across / 2, WIDTH - _EDGE - inches(title, _SIZE) / 2)
        self.sketch.write(middle, foot + 0.31, title, _SIZE, MUTED, "center")
        return scale

    def column(self, title: str, texts: Sequence[str], right: float = 0) -> None:
        """A figure for each rung, which ends `right` inches from the chart's edge."""
        x = WIDTH - _EDGE - right
        self.sketch.write(x, _TOP - 0.04, title, 7.5, MUTED, "right")
        for y, text in zip(self.places, texts, strict=True):
            self.sketch.write(x, y, text, _SIZE, INK, "right")

    def legend(self, markers: Mapping[str, Marker]) -> None:
        x = _EDGE + 0.11
        for text, marker in markers.items():
            marker(x, 0.11)
            self.sketch.write(x + 0.12, 0.11, text, _SIZE)
            x += 0.28 + inches(text, _SIZE)

    def swatch(self, colour: str) -> Marker:
        return partial(self.sketch.upright, across=9.4, size=6, colour=colour)

    def disc(self, colour: str, size: float) -> Marker:
        return lambda x, y: self.sketch.discs([x], [y], size, colour)

    def ring(self, x: float, y: float) -> None:
        self.sketch.discs([x], [y], 5.5, MUTED)
        self.sketch.discs([x], [y], 3.5, "white")

    def whiskers(
        self,
        scale: Scale,
        found: Sequence[Interval | None],
        colour: str = INK,
        marker: Marker = lambda x, y: None,
        shift: float = 0,
    ) -> None:
        """Each interval, with the marker on its mean."""
        for y, one in zip(self.places, found, strict=True):
            if one:
                self.sketch.box(scale(one.low), scale(one.high), y + shift, 1, colour)
                marker(scale(one.mean), y + shift)

    def _add_heading(self, text: str, *, is_agent: bool) -> None:
        self._words.append((text, self._depth + _HEADING / 2, is_agent))
        self._depth += _HEADING

    def _add_rung(self, text: str, *, is_agent: bool) -> None:
        self.places.append(self._depth + self.rung / 2)
        if text:
            self._words.append((text, self.places[-1], is_agent))
        self._depth += self.rung


def _agent(arm: Arm) -> str:
    kind = " (scripted)" * arm.lead.scripted
    room = WIDTH - 2 * _EDGE - inches(kind, _SIZE, bold=True)
    return fitted(arm.agent, room, _SIZE, bold=True) + kind
