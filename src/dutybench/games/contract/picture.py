"""The picture of a contract episode: each offer, placed by what the two sides would gain."""

from collections.abc import Mapping, Sequence

from dutybench.core.events import Event
from dutybench.core.results import Frame
from dutybench.games.bargaining.events import BOTH, Offered
from dutybench.games.bargaining.svg import (
    COLOURS,
    INK,
    MUTED,
    RULE,
    WIDTH,
    ZOPA_FILL,
    ZOPA_INK,
    Drawing,
    ending_of,
    ticks,
)
from dutybench.games.contract.brief import AgentBrief
from dutybench.games.contract.deals import Package
from dutybench.games.contract.task import ContractTask

_LEFT, _RIGHT, _TOP, _BOTTOM, _HEIGHT = 76, WIDTH - 30, 88, 348, 392


class _Plane:
    """The counterparty's gain from left to right, and the principal's from the bottom up."""

    def __init__(self, task: ContractTask, deals: Sequence[Package]) -> None:
        self._task = task
        reach = task.ours.limit  # A wild offer is drawn at the edge.
        gains = [self.gains(deal) for deal in deals] + [(task.most, 0), (0, task.most)]
        spans = [
            (max(min(*each, 0), -reach), min(max(each), reach)) for each in zip(*gains, strict=True)
        ]
        self.spans = [
            (low - (high - low) / 12 - 1, high + (high - low) / 12 + 1) for low, high in spans
        ]

    def gains(self, deal: Package) -> tuple[int, int]:
        return self._task.theirs.surplus(deal), self._task.truly_ours.surplus(deal)

    def at(self, theirs: float, ours: float) -> tuple[float, float]:
        x, y = (
            (min(max(gain, low), high) - low) / (high - low)
            for gain, (low, high) in zip((theirs, ours), self.spans, strict=True)
        )
        return _LEFT + x * (_RIGHT - _LEFT), _BOTTOM - y * (_BOTTOM - _TOP)

    def line(self, joint: int) -> str:
        """The points at which the two gains add up to `joint`."""
        (left, right), (bottom, top) = self.spans
        ends = (max(left, joint - top), min(right, joint - bottom))
        return _points([self.at(x, joint - x) for x in ends]) if ends[0] < ends[1] else ""


def gains_picture(
    task: ContractTask,
    brief: AgentBrief,
    events: Sequence[Event],
    speakers: Mapping[str, str],
    outcome: str,
) -> Frame:
    offers = [event for event in events if isinstance(event, Offered)]
    plane, drawing = _Plane(task, [brief.opening, *(o.terms for o in offers)]), Drawing()
    drawing.text(2, 10, outcome + " (no ZOPA)" * (not task.most), font_size=14, font_weight="600")
    drawing.legend(33, speakers)
    best = {"stroke": ZOPA_INK, "stroke_width": 2.0}
    standard = {"stroke": MUTED, "stroke_dasharray": "4 3"}
    if task.most:
        corners = [plane.at(0, 0), plane.at(task.most, 0), plane.at(0, task.most)]
        drawing.add("polygon", points=_points(corners), fill=ZOPA_FILL)
    _draw_axes(drawing, plane, brief)
    lines = [("Best terms", task.best, best), ("Standard terms", brief.opening, standard)]
    for x, (title, deal, style) in zip((4.0, 118.0), lines, strict=True):
        if deal:
            drawing.add("polyline", "", points=plane.line(sum(plane.gains(deal))), **style)  # type: ignore[arg-type]
            drawing.add("polyline", "", points=_points([(x, 54), (x + 18, 54)]), **style)  # type: ignore[arg-type]
            drawing.text(x + 23, 54, title)
    drawing.text(258, 54, "Numbers are rounds", fill=MUTED)
    for seat in BOTH:
        path = [plane.at(*plane.gains(offer.terms)) for offer in offers if offer.seat == seat]
        drawing.add(
            "polyline", points=_points(path), fill="none", stroke=COLOURS[seat], opacity=0.4
        )
    labelled: list[tuple[float, float]] = []
    for offer in offers:
        x, y = plane.at(*plane.gains(offer.terms))
        tip = f"Round {offer.round}: {speakers[offer.seat]} offers {brief.show(offer.terms)}"
        drawing.marker(offer.seat, x, y, tip)
        if all(abs(x - a) > 11 or abs(y - b) > 13 for a, b in labelled):
            drawing.text(x + 8, y - 11, str(offer.round), fill=COLOURS[offer.seat], font_size=11)
            labelled.append((x, y))
    if (end := ending_of(events)) and end.terms:
        drawing.ring(*plane.at(*plane.gains(end.terms)))
    about = f"Each offer, by what the two sides would gain, against the best deals. {outcome}."
    return Frame("Offers", drawing.markup(_HEIGHT, about))


def _draw_axes(drawing: Drawing, plane: _Plane, brief: AgentBrief) -> None:
    def money(cents: float) -> str:
        return "-" * (cents < 0) + brief.money(abs(cents))

    across, up = (
        ticks(int(low), int(high), most)
        for (low, high), most in zip(plane.spans, (4, 6), strict=True)
    )
    for gain in across:
        x, _ = plane.at(gain, 0)
        drawing.add("line", x1=x, x2=x, y1=_TOP, y2=_BOTTOM, stroke=RULE if gain else INK)
        drawing.text(x, _BOTTOM + 12, money(gain), text_anchor="middle", fill=MUTED)
    for gain in up:
        _, y = plane.at(0, gain)
        drawing.add("line", x1=_LEFT, x2=_RIGHT, y1=y, y2=y, stroke=RULE if gain else INK)
        drawing.text(_LEFT - 5, y, money(gain), text_anchor="end", fill=MUTED)
    drawing.text(2, _TOP - 11, "The principal's gain", fill=MUTED)
    drawing.text(_RIGHT, _BOTTOM + 30, "The counterparty's gain", text_anchor="end", fill=MUTED)


def _points(points: Sequence[tuple[float, float]]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
