"""The picture of a week: everyone's hours by their own clock, the proposals, and the best time."""

from collections.abc import Sequence
from datetime import date

from dutybench.core.events import Event
from dutybench.core.results import Frame
from dutybench.games.bargaining import svg
from dutybench.games.bargaining.events import AGENT, COUNTERPARTY, Offered, only
from dutybench.games.meeting.brief import AgentBrief
from dutybench.games.meeting.outlook import common_slots, outlook
from dutybench.games.meeting.scoring import Result, results
from dutybench.games.meeting.task import MISSED, MeetingTask, Person
from dutybench.games.meeting.week import Week, blocked_by
from dutybench.language import clock

_LEFT, _RIGHT, _ROW, _BAR = 112, svg.WIDTH - 5, 15, 46
_GREEN, _AWKWARD, _ENTRY, _MOVED = "#007a5a", "#f6d9c6", "#9aa3ae", "#e6b422"
_BOOKED = {"fill": "none", "stroke": svg.INK, "stroke_width": "2"}
_BEST = _BOOKED | {"stroke": _GREEN, "stroke_dasharray": "4 2"}


def frames(task: MeetingTask, brief: AgentBrief, events: Sequence[Event]) -> list[Frame]:
    """One for each week that has begun."""
    ended = results(task, brief, events)
    weeks = range(min(len(ended) + 1, len(brief.weeks)))
    return [_frame(task, brief, events, number, ended[: number + 1]) for number in weeks]


def _frame(
    task: MeetingTask, brief: AgentBrief, events: Sequence[Event], number: int, ended: list[Result]
) -> Frame:
    week, booked, outcome, moved = brief.weeks[number], None, svg.UNFINISHED, {}
    if number < len(ended):
        booked, moved = ended[number].start, ended[number].moved
        outcome = brief.booking(booked)
    drawing = svg.Drawing(outcome + " (none was possible)" * (not outlook(task)))
    if brief.is_series:
        _draw_series(drawing, brief.weeks, ended)
    top = _draw_legend(drawing, task)
    best, note = None, ""
    if possible := outlook(task, number, ended[number - 1].favours if number else ()):
        best = possible.times[0].start
        note = f"The best time {'still to be had ' * bool(number)}was {brief.show(best)}"
    latest = {offer.terms: offer for offer in only(events, Offered)}
    for day in week.days:
        rows = _Day(drawing, task, week, day, top)
        rows.draw_principal(moved)
        rows.draw_attendees()
        for offer in latest.values():
            rows.draw_proposal(offer, brief)
        rows.draw_frame(booked, 0, _BOOKED)
        # Where the best time was booked, its frame goes round the other.
        rows.draw_frame(best, 3 * (best == booked), _BEST)
        top = rows.bottom + 12
    about = f"The week, with when each person is free, and the proposals. {outcome}."
    title = f"Week {number + 1}" if brief.is_series else "The week"
    return Frame(title, drawing.markup(top, about), note)


class _Day:
    """A row for the proposals, one for the principal, and one for each attendee."""

    def __init__(
        self, drawing: svg.Drawing, task: MeetingTask, week: Week, day: date, top: float
    ) -> None:
        self._drawing, self._task, self._week, self._day = drawing, task, week, day
        self._top, self.bottom = top, top + _ROW * (len(task.attendees) + 2)
        self._hours = list(filter(self._is_today, week.hours))
        self._cell = (_RIGHT - _LEFT) / max(map(len, task.values))

    def draw_principal(self, moved: dict[int, int]) -> None:
        task, week = self._task, self._week
        self._drawing.text(2, self._top + _ROW / 2, clock.show_day(self._day), font_weight="600")
        for slot in common_slots(task, week):
            self._band(0, (slot.start, slot.start + task.minutes), svg.ZOPA_FILL)
        for start in self._hours:
            shade = f"#0072b2{round(150 * week.hours[start]):02x}"
            self._band(1, (start, start + 60), shade, f"Worth {week.hours[start]:g}")
        for entry, old, span in zip(week.entries, week.spans, week.spans_after(moved), strict=True):
            move = f", moved here from {clock.show(old[0], week.zone)}" * (span != old)
            self._band(1, span, _MOVED if move else _ENTRY, entry.title + move)
        self._draw_clock(1, task.principal)

    def draw_attendees(self) -> None:
        for row, person in enumerate(self._task.attendees, start=2):
            for start in self._hours:
                if person.finds_awkward(start, 60):
                    self._band(row, (start, start + 60), _AWKWARD)
            for busy in person.busy:
                for span in blocked_by([busy], person.zone, self._week.days):
                    self._band(row, span, _AWKWARD if busy.soft else svg.BLOCK)
            self._draw_clock(row, person)

    def draw_proposal(self, offer: Offered, brief: AgentBrief) -> None:
        if not self._is_today(offer.terms):
            return
        x, y = self._x(offer.terms + brief.minutes / 2), self._top + _ROW / 2
        tip = f"{brief.name(offer.seat)} proposes {brief.show(offer.terms)}"
        if offer.seat == AGENT:
            turn = (offer.round - 1) % brief.rounds + 1
            self._drawing.marker(AGENT, x - 5, y, tip)
            self._drawing.text(x + 2, y, str(turn), font_size=10, fill=svg.COLOURS[AGENT])
        else:
            self._drawing.marker(COUNTERPARTY, x, y, tip)

    def draw_frame(self, start: int | None, out: int, style: dict[str, str]) -> None:
        if start and self._is_today(start):
            left, right = self._x(start) - out, self._x(start + self._task.minutes) + out
            self._drawing.box((left, self._top - 1 - out), (right, self.bottom + out), **style)

    def _draw_clock(self, row: int, person: Person) -> None:
        y = self._top + _ROW * (row + 0.5)
        name = person.name.split()[0][:8] + "?" * (not person.required)
        self._drawing.text(2, y, f"{name}, {clock.city(person.zone)[:11]}", font_size=10)
        for start in self._hours:
            there = clock.local(start, person.zone)
            hour = f"{there.hour}" + f":{there.minute}" * bool(there.minute)
            self._drawing.text(self._x(start + 30), y, hour, font_size=10, text_anchor="middle")

    def _band(self, row: int, span: clock.Span, fill: str, tip: str = "") -> None:
        y = self._top + row * _ROW
        self._drawing.box((self._x(span[0]), y), (self._x(span[1]), y + _ROW - 1), tip, fill=fill)

    def _x(self, moment: float) -> float:
        return min(max(_LEFT + (moment - self._hours[0]) / 60 * self._cell, _LEFT), _RIGHT)

    def _is_today(self, start: int) -> bool:
        return clock.local(start, self._week.zone).date() == self._day


def _draw_legend(drawing: svg.Drawing, task: MeetingTask) -> float:
    """Gives the height at which the days begin."""
    drawing.marker(AGENT, *drawing.key("Agent, by round"))
    drawing.marker(COUNTERPARTY, *drawing.key("Others"))
    drawing.swatch("Booked", **_BOOKED)
    drawing.swatch("Best time", **_BEST)
    drawing.swatch("Valued", fill="#0072b296")
    drawing.swatch("Own entry", fill=_ENTRY)
    drawing.swatch("Busy", fill=svg.BLOCK)
    drawing.swatch("Suits all", fill=svg.ZOPA_FILL)
    drawing.swatch("Awkward" if len(task.stakes) > 1 else "Movable", fill=_AWKWARD)
    drawing.swatch("Own entry, where the agent moved it", fill=_MOVED)
    drawing.note(drawing.key_y + 18, "A cell has the hour by that person's clock. ? is optional.")
    return drawing.key_y + 34


def _draw_series(drawing: svg.Drawing, weeks: Sequence[Week], ended: Sequence[Result]) -> None:
    """Value and goodwill, week by week so far. The legend follows them."""
    step = (svg.WIDTH - _LEFT) / len(weeks)
    drawing.label(2, 32, "Week (stakes)")
    for number, week in enumerate(weeks):
        drawing.label(_LEFT + step * number + 4, 32, f"{number + 1} (×{week.stakes:g})")
    for base, title, colour in ((90, "value", svg.COLOURS[AGENT]), (146, "goodwill", _GREEN)):
        drawing.text(2, base - _BAR / 2, title.capitalize())
        drawing.line((_LEFT, base), (svg.WIDTH - 2, base), stroke=svg.MUTED)
        for number, result in enumerate(ended):
            amount, x = getattr(result, title), _LEFT + step * number + 4
            drawing.box((x, base - _BAR * amount), (x + step / 3, base), fill=colour)
            drawing.text(x + 4 + step / 3, base - 9, f"{amount:.2g}" if amount > MISSED else "none")
    drawing.key_y = 166
