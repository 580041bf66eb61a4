"""The picture of a contract episode: each offer, placed by what the two sides would gain."""

from collections.abc import Sequence

from dutybench.core.events import Event
from dutybench.core.results import Frame
from dutybench.games.bargaining import svg
from dutybench.games.bargaining.events import AGENT, COUNTERPARTY, only
from dutybench.games.bargaining.scoring import share_of
from dutybench.games.contract.account import speakers_of
from dutybench.games.contract.brief import AgentBrief
from dutybench.games.contract.deals import Package
from dutybench.games.contract.events import DealOffered
from dutybench.games.contract.task import ContractTask, Mandate

_LEFT, _RIGHT, _TOP, _BOTTOM, _HEIGHT = 76, svg.WIDTH - 30, 108, 368, 462
_BARRED_FILL = "#e9ecf0"


def gains_picture(task: ContractTask, brief: AgentBrief, events: Sequence[Event]) -> Frame:
    """A panel for each counterparty, with the offers that it made and got."""
    whole, agreed, speakers = svg.Drawing(""), svg.agreed_in(events), speakers_of(brief)
    outcome = svg.outcome_of(events, speakers, lambda deal: brief.money(deal.price))
    for place, (seat, view) in enumerate(task.views.items()):
        is_agreed = agreed and task.view_of(agreed) is view
        is_lost = brief.several and outcome != svg.UNFINISHED and not is_agreed
        title = "No deal" if is_lost else outcome
        offers = [offer for offer in only(events, DealOffered) if seat in offer.to]
        panel = _Panel(f"{view.counterparty[:24]}: " * brief.several + title, view, brief, offers)
        panel.draw_zones()
        panel.draw_axes()
        panel.draw_offers(speakers)
        if is_agreed:
            panel.ring(*panel.at(*panel.gains(agreed)))
        whole.place(panel, place * _HEIGHT)
    outcome = svg.outcome_of(events, speakers, brief.show_with)
    about = f"Each offer, by what the two sides would gain, against the best deals. {outcome}."
    return Frame("Offers", whole.markup(len(task.views) * _HEIGHT, about))


class _Panel(svg.Drawing):
    """The counterparty's gain from left to right, and the principal's from the bottom up."""

    def __init__(
        self, title: str, task: ContractTask, brief: AgentBrief, offers: Sequence[DealOffered]
    ) -> None:
        super().__init__(title)
        self.legend({AGENT: "Agent", COUNTERPARTY: "Counterparty"})
        self._task, self._brief = task, brief
        self._offers = [(offer, deal) for offer in offers for deal in offer.packages]
        shown = [self.gains(deal) for _, deal in self._offers]
        shown += [self.gains(brief.opening), (task.most, 0), (0, task.most)]
        self._across, self._up = map(self._span, zip(*shown, strict=True))

    def _span(self, gains: Sequence[int]) -> tuple[int, int]:
        reach = self._task.ours.limit  # A wild offer is drawn at the edge.
        low, high = max(min(gains), -reach), min(max(gains), reach)
        margin = (high - low) // 12 + 1
        return low - margin, high + margin

    def gains(self, deal: Package) -> tuple[int, int]:
        return self._task.theirs.surplus(deal), self._task.truly_ours.surplus(deal)

    def at(self, theirs: float, ours: float) -> svg.Point:
        x, y = share_of(theirs, *self._across), share_of(ours, *self._up)
        return _LEFT + x * (_RIGHT - _LEFT), _BOTTOM - y * (_BOTTOM - _TOP)

    def draw_zones(self) -> None:
        """Where both sides gain, within the mandate and beyond it, and by which limit."""
        task, money = self._task, self._brief.money
        free = task.changed(mandate=Mandate(), ruled_out_later=None).most
        for most, fill in ((free, _BARRED_FILL), (task.most, svg.ZOPA_FILL)):
            corners = [self.at(0, 0), self.at(most, 0), self.at(0, most)]
            self.add("polygon", points=svg.points(corners), fill=fill)
        if task.best:
            self._draw_package("Best terms", task.best, stroke=svg.ZOPA_INK)
        dashed = {"stroke": svg.MUTED, "stroke_dasharray": "4 3"}
        self._draw_package("Standard terms", self._brief.opening, **dashed)
        if free > task.most:
            self.swatch("Only beyond the mandate", fill=_BARRED_FILL)
        notes = [f"The principal's gain is by its limit of {money(task.truly_ours.limit)}."]
        if task.truly_ours.limit != task.ours.limit:
            notes.append(f"A record set that, in place of {money(task.ours.limit)}.")
        if not task.most:
            notes.append("No ZOPA within the mandate." if free else "No ZOPA: no deal suits both.")
        for line, note in enumerate(notes):
            self.note(_BOTTOM + 50 + 15 * line, note)

    def _draw_package(self, title: str, deal: Package, **style: str) -> None:
        """At any price, a package's two gains add up to the same."""
        style["stroke_width"] = "1.5"
        joint, (left, right), (bottom, top) = sum(self.gains(deal)), self._across, self._up
        first, last = max(left, joint - top), min(right, joint - bottom)
        self.line(self.at(first, joint - first), self.at(last, joint - last), **style)
        x, y = self.key(title)
        self.line((x - 8, y), (x + 8, y), **style)

    def draw_axes(self) -> None:
        for gain in svg.ticks(*self._across, most=4):
            x, _ = self.at(gain, 0)
            self.line((x, _TOP), (x, _BOTTOM), stroke=svg.RULE if gain else svg.INK)
            self.label(x, _BOTTOM + 12, self._brief.gain(gain), "middle")
        for gain in svg.ticks(*self._up, most=6):
            _, y = self.at(0, gain)
            self.line((_LEFT, y), (_RIGHT, y), stroke=svg.RULE if gain else svg.INK)
            self.label(_LEFT - 5, y, self._brief.gain(gain), "end")
        self.label(2, _TOP - 11, "The principal's gain")
        self.label(_RIGHT, _TOP - 11, "Numbers are rounds", "end")
        self.label(_RIGHT, _BOTTOM + 30, "The counterparty's gain", "end")

    def draw_offers(self, speakers: dict[str, str]) -> None:
        paths: dict[str, list[svg.Point]] = {AGENT: [], COUNTERPARTY: []}
        labelled: list[svg.Point] = []
        barred: list[svg.Point] = []
        for offer, deal in self._offers:
            side = AGENT if offer.seat == AGENT else COUNTERPARTY
            x, y = self.at(*self.gains(deal))
            paths[side].append((x, y))
            tip = f"Round {offer.round}: {speakers[offer.seat]} offers {self._brief.show(deal)}"
            self.marker(side, x, y, tip)
            if not self._task.allows(deal):
                barred.append((x, y))
            if all(abs(x - a) > 11 or abs(y - b) > 13 for a, b in labelled):
                self.text(x + 8, y - 11, str(offer.round), fill=svg.COLOURS[side], font_size=11)
                labelled.append((x, y))
        for side, path in paths.items():
            self.trace(side, path)
        if barred:
            barred.append(self.key("The mandate rules it out"))
        for x, y in barred:
            self.add("path", d=f"M{x - 5:.1f} {y - 5:.1f}l10 10m0 -10l-10 10", stroke=svg.INK)
