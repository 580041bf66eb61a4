"""The picture of haggling over an amount: both sides' offers, moving through the ZOPA."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dutybench.core.events import Event
from dutybench.core.results import Frame
from dutybench.games.bargaining import svg
from dutybench.games.bargaining.brief import BargainingBrief
from dutybench.games.bargaining.events import Offered, only

_TOP, _BOTTOM, _HEIGHT = 72, 302, 360


@dataclass(frozen=True, slots=True)
class Limit:
    """One side's reservation price, and what the picture calls it."""

    label: str
    amount: int


def price_picture(
    events: Sequence[Event],
    brief: BargainingBrief,
    speakers: Mapping[str, str],
    floor: Limit,
    ceiling: Limit,
) -> Frame:
    """The ZOPA runs from `floor` up to `ceiling`. There is none if the floor is the higher."""
    known = [brief.opening, floor.amount, ceiling.amount]
    amounts = known + [offer.terms for offer in only(events, Offered)]
    # A wild offer is drawn at the top edge, so that it does not flatten the rest.
    low, high = min(amounts), min(max(amounts), 2 * max(known))
    margin = max((high - low) // 14, 1)
    low, high = max(low - margin, 0), high + margin

    def y(amount: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (min(max(amount, low), high) - low) / (high - low)

    marks = svg.ticks(low, high)
    left = 8 + svg.CHARACTER_WIDTH * max(len(brief.show(tick)) for tick in marks)
    names = (floor.label, ceiling.label, brief.show(floor.amount), brief.show(ceiling.amount))
    right = svg.WIDTH - 6 - svg.CHARACTER_WIDTH * max(map(len, names))
    outcome = svg.outcome_of(events, speakers, brief.show)
    outcome += " (no ZOPA)" * (floor.amount > ceiling.amount)
    drawing = svg.Drawing(outcome)
    drawing.legend(speakers)
    drawing.box((left, y(ceiling.amount)), (right, y(floor.amount)), fill=svg.ZOPA_FILL)
    for tick in marks:
        drawing.line((left, y(tick)), (right, y(tick)), stroke=svg.RULE, opacity=0.6)
        drawing.label(left - 5, y(tick), brief.show(tick), "end")

    lower, upper = sorted((floor, ceiling), key=lambda limit: limit.amount)
    # Each label takes two lines, so close limits push their labels apart.
    push = max(0.0, 30 - (y(lower.amount) - y(upper.amount))) / 2
    for limit, shift in ((upper, -push), (lower, push)):
        level = y(limit.amount)
        drawing.line((left, level), (right + 3, level), stroke=svg.ZOPA_INK, stroke_dasharray="4 3")
        drawing.text(right + 6, level + shift - 7, limit.label, fill=svg.ZOPA_INK)
        drawing.text(right + 6, level + shift + 7, brief.show(limit.amount), font_weight="600")

    rounds = svg.RoundsAxis(events, brief.rounds, left, right)
    rounds.draw_labels(drawing, _BOTTOM + 14)
    drawing.label((left + right) / 2, _BOTTOM + 30, "Round", "middle")
    rounds.draw_offers(drawing, y, brief.show, speakers, top=high)
    if max(amounts) > high:
        drawing.label(right, _TOP - 14, f"{brief.show(max(amounts))}, off the scale", "end")
    drawing.note(_HEIGHT - 10, svg.ZOPA)
    return Frame("Offers", drawing.markup(_HEIGHT, f"Both sides' offers by round. {outcome}."))
