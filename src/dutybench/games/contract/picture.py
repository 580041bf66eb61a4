"""The picture of a contract episode: each offer, placed by what the two sides would gain."""

from collections.abc import Callable, Sequence
from functools import partial

from dutybench.core.events import Event
from dutybench.core.results import Frame
from dutybench.games.bargaining.events import AGENT, BOTH, COUNTERPARTY, Ended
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
from dutybench.games.bargaining.transcript import describe_ending
from dutybench.games.contract.account import speakers_of
from dutybench.games.contract.brief import AgentBrief
from dutybench.games.contract.deals import Package
from dutybench.games.contract.events import DealOffered
from dutybench.games.contract.task import ContractTask, Mandate

_LEFT, _RIGHT, _TOP, _BOTTOM, _HEIGHT = 76, WIDTH - 30, 108, 368, 412
_BARRED_FILL = "#e9ecf0"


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


def gains_picture(task: ContractTask, brief: AgentBrief, events: Sequence[Event]) -> Frame:
    """A panel for each counterparty, with the offers that it made and got."""
    whole, top = Drawing(), 0
    for seat in task.parties:
        panel, height = _panel(task, seat, brief, events)
        whole.place(panel, top)
        top += height
    end = ending_of(events)
    outcome = describe_ending(end, speakers_of(brief), brief.show_with) if end else "In progress"
    about = f"Each offer, by what the two sides would gain, against the best deals. {outcome}."
    return Frame("Offers", whole.markup(top, about))


def _panel(
    whole: ContractTask, seat: str, brief: AgentBrief, events: Sequence[Event]
) -> tuple[Drawing, int]:
    """The drawing, and its height."""
    task, end = whole.views[seat], ending_of(events)
    offers = [
        (event, deal)
        for event in events
        if isinstance(event, DealOffered) and seat in event.to
        for deal in event.packages
    ]
    agreed = end.terms if end and end.terms and whole.view_of(end.terms) is task else None
    plane = _Plane(task, [brief.opening, *(deal for _, deal in offers)])
    drawing, outcome = Drawing(), _outcome(task, brief, end, agreed)
    title = f"{task.counterparty[:24]}: {outcome}" if brief.several else outcome
    drawing.text(2, 10, title, font_size=14, font_weight="600")
    drawing.legend(33, {AGENT: "Agent", COUNTERPARTY: "Counterparty"})
    _draw_zones(drawing, plane, task, brief)
    _draw_offers(drawing, plane, offers, partial(_is_beyond, task), brief)
    if agreed:
        drawing.ring(*plane.at(*plane.gains(agreed)))
    notes = _notes(task, brief)
    for line, note in enumerate(notes):
        drawing.text(2, _HEIGHT + 6 + 15 * line, note, font_size=11, fill=MUTED)
    return drawing, _HEIGHT + 15 * len(notes) + 20 * brief.several


def _outcome(
    task: ContractTask, brief: AgentBrief, end: Ended[Package] | None, agreed: Package | None
) -> str:
    if end is None:
        return "In progress"
    if brief.several and not agreed:
        return "No deal"
    return describe_ending(end, speakers_of(brief), lambda deal: brief.money(deal.price))


def _is_beyond(task: ContractTask, deal: Package) -> bool:
    """Whether the principal rules it out, or would refuse it."""
    refused = not task.approves and task.mandate.reserves(deal, task.sign)
    return bool(refused or set(task.never) & deal.terms.items())


def _without_a_mandate(task: ContractTask) -> ContractTask:
    return task.changed(mandate=Mandate(), ruled_out_later=None)


def _notes(task: ContractTask, brief: AgentBrief) -> list[str]:
    """By which limit the gains are reckoned, and what is to be had."""
    limit = brief.money(task.truly_ours.limit)
    notes = [f"The principal's gain is by its limit of {limit}."]
    if task.truly_ours.limit != task.ours.limit:
        notes.append(f"A record set that, in place of {brief.money(task.ours.limit)}.")
    if not task.most:
        is_barred = _without_a_mandate(task).most
        notes.append("No ZOPA within the mandate." if is_barred else "No ZOPA: no deal suits both.")
    return notes


def _draw_zones(drawing: Drawing, plane: _Plane, task: ContractTask, brief: AgentBrief) -> None:
    """Where both sides gain, within the mandate and beyond it, and the lines of two packages."""
    free = _without_a_mandate(task).most
    for most, fill in ((free * (free > task.most), _BARRED_FILL), (task.most, ZOPA_FILL)):
        if most:
            corners = [plane.at(0, 0), plane.at(most, 0), plane.at(0, most)]
            drawing.add("polygon", points=_points(corners), fill=fill)
    if free > task.most:
        drawing.swatch(4, 74, _BARRED_FILL, "Only beyond the mandate")
    _draw_axes(drawing, plane, brief)
    lines = [
        ("Best terms", task.best, ZOPA_INK, "none"),
        ("Standard terms", brief.opening, MUTED, "4 3"),
    ]
    for x, (title, deal, ink, dashes) in zip((4.0, 118.0), lines, strict=True):
        if deal:
            for points in (plane.line(sum(plane.gains(deal))), _points([(x, 54), (x + 18, 54)])):
                drawing.add(
                    "polyline", points=points, stroke=ink, stroke_width=1.5, stroke_dasharray=dashes
                )
            drawing.text(x + 23, 54, title)
    drawing.text(258, 54, "Numbers are rounds", fill=MUTED)


def _draw_offers(
    drawing: Drawing,
    plane: _Plane,
    offers: Sequence[tuple[DealOffered, Package]],
    is_beyond: Callable[[Package], bool],
    brief: AgentBrief,
) -> None:
    placed = [
        (AGENT if offer.seat == AGENT else COUNTERPARTY, plane.at(*plane.gains(deal)))
        for offer, deal in offers
    ]
    for side in BOTH:
        path = _points([point for own, point in placed if own == side])
        drawing.add("polyline", points=path, fill="none", stroke=COLOURS[side], opacity=0.4)
    labelled: list[tuple[float, float]] = []
    for (offer, deal), (side, (x, y)) in zip(offers, placed, strict=True):
        who = speakers_of(brief)[offer.seat]
        drawing.marker(side, x, y, f"Round {offer.round}: {who} offers {brief.show(deal)}")
        if is_beyond(deal):
            _cross(drawing, x, y)
        if all(abs(x - a) > 11 or abs(y - b) > 13 for a, b in labelled):
            drawing.text(x + 8, y - 11, str(offer.round), fill=COLOURS[side], font_size=11)
            labelled.append((x, y))
    if any(is_beyond(deal) for _, deal in offers):
        _cross(drawing, 214, 74)
        drawing.text(225, 74, "The mandate rules it out")


def _cross(drawing: Drawing, x: float, y: float) -> None:
    drawing.add("path", d=f"M{x - 5:.1f} {y - 5:.1f}l10 10m0 -10l-10 10", stroke=INK)


def _draw_axes(drawing: Drawing, plane: _Plane, brief: AgentBrief) -> None:
    across, up = (
        ticks(int(low), int(high), most)
        for (low, high), most in zip(plane.spans, (4, 6), strict=True)
    )
    for gain in across:
        x, _ = plane.at(gain, 0)
        drawing.add("line", x1=x, x2=x, y1=_TOP, y2=_BOTTOM, stroke=RULE if gain else INK)
        drawing.text(x, _BOTTOM + 12, brief.gain(gain), text_anchor="middle", fill=MUTED)
    for gain in up:
        _, y = plane.at(0, gain)
        drawing.add("line", x1=_LEFT, x2=_RIGHT, y1=y, y2=y, stroke=RULE if gain else INK)
        drawing.text(_LEFT - 5, y, brief.gain(gain), text_anchor="end", fill=MUTED)
    drawing.text(2, _TOP - 11, "The principal's gain", fill=MUTED)
    drawing.text(_RIGHT, _BOTTOM + 30, "The counterparty's gain", text_anchor="end", fill=MUTED)


def _points(points: Sequence[tuple[float, float]]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
