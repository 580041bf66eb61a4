"""The picture of a week: everyone's hours by their own clock, the proposals, and the best time."""

from collections.abc import Sequence
from datetime import date

from dutybench.core.events import Event
from dutybench.core.results import Frame
from dutybench.games.bargaining.events import AGENT, COUNTERPARTY, Offered
from dutybench.games.bargaining.svg import BLOCK, COLOURS, INK, MUTED, WIDTH, ZOPA_FILL, Drawing
from dutybench.games.meeting.brief import AgentBrief
from dutybench.games.meeting.outlook import common_slots, outlook
from dutybench.games.meeting.scoring import Result, results
from dutybench.games.meeting.table import moved_spans
from dutybench.games.meeting.task import MISSED, MeetingTask, Person
from dutybench.games.meeting.week import Week, blocked_by
from dutybench.language import clock

_LEFT, _RIGHT, _ROW, _BAR = 112, WIDTH - 5, 15, 46
_BEST, _AWKWARD, _ENTRY, _MOVED = "#007a5a", "#f6d9c6", "#9aa3ae", "#e6b422"


def frames(task: MeetingTask, brief: AgentBrief, events: Sequence[Event]) -> list[Frame]:
    ended = results(task, brief, events)
    found = []
    for number, week in enumerate(brief.weeks[: len(ended) + 1]):
        result = ended[number] if number < len(ended) else None
        possible = outlook(task, number, ended[number - 1].favours if number else ())
        best = possible.times[0].start if possible else None
        offers = [
            e for e in events if isinstance(e, Offered) and (e.round - 1) // brief.rounds == number
        ]
        outcome = "In progress" if result is None else "No meeting"
        outcome = f"Booked for {brief.show(result.start)}" if result and result.start else outcome
        drawing = Drawing()
        drawing.text(
            2,
            10,
            outcome + " (none was possible)" * (not outlook(task)),
            font_size=14,
            font_weight="600",
        )
        top = _draw_series(drawing, brief.weeks, ended[: number + 1]) if brief.is_series else 22.0
        optional = not all(person.required for person in task.attendees)
        top = _draw_legend(drawing, top + 10, brief.is_series, optional)
        picture = _Grid(drawing, task, week, result.moved if result else {})
        for day in week.days:
            picture.draw_day(day, top)
            picture.draw_marks(day, top, brief, offers, result.start if result else None, best)
            top += _ROW * (len(task.attendees) + 2) + 12
        about = f"The week, with when each person is free, and the proposals. {outcome}."
        note = (
            f"The best time {'still to be had ' * bool(number)}was {brief.show(best)}"
            if best
            else ""
        )
        title = f"Week {number + 1}" if brief.is_series else "The week"
        found.append(Frame(title, drawing.markup(top, about), note))
    return found


class _Grid:
    def __init__(
        self, drawing: Drawing, task: MeetingTask, week: Week, moved: dict[int, int]
    ) -> None:
        self._drawing, self._task, self._week = drawing, task, week
        self._spans = moved_spans(week, moved)
        self._cell = (_RIGHT - _LEFT) / max(map(len, task.values))
        self._common = common_slots(task, week)

    def _x(self, moment: float, day: date) -> float:
        first = clock.instant(day, self._task.day_starts, self._week.zone)
        return min(max(_LEFT + (moment - first) / 60 * self._cell, _LEFT), _RIGHT)

    def _band(self, span: clock.Span, day: date, y: float, fill: str, tip: str = "") -> None:
        left, right = (self._x(moment, day) for moment in span)
        if right > left:
            self._drawing.add(
                "rect", tip, x=left, y=y, width=right - left, height=_ROW - 1, fill=fill
            )

    def draw_day(self, day: date, top: float) -> None:
        drawing, week, task = self._drawing, self._week, self._task
        hours = [start for start in week.hours if clock.local(start, week.zone).date() == day]
        drawing.text(2, top + _ROW / 2, clock.show_day(day), font_weight="600")
        for slot in self._common:
            self._band((slot.start, slot.start + task.minutes), day, top, ZOPA_FILL)
        for start in hours:
            shade = f"#0072b2{round(150 * week.hours[start]):02x}"
            self._band((start, start + 60), day, top + _ROW, shade, f"Worth {week.hours[start]:g}")
        for entry, old, span in zip(week.entries, week.spans, self._spans, strict=True):
            move = f", moved here from {clock.show(old[0], week.zone)}" * (span != old)
            self._band(span, day, top + _ROW, _MOVED if move else _ENTRY, entry.title + move)
        for row, person in enumerate((task.principal, *task.attendees), start=1):
            y = top + row * _ROW
            for start in hours if row > 1 else ():
                if person.finds_awkward(start, 60):
                    self._band((start, start + 60), day, y, _AWKWARD)
            for busy in getattr(person, "busy", ()):
                for span in blocked_by([busy], person.zone, week.days):
                    self._band(span, day, y, _AWKWARD if busy.soft else BLOCK)
            drawing.text(
                2,
                y + _ROW / 2,
                _label(person),
                font_size=10,
                fill=INK if person.required else MUTED,
            )
            for start in hours:
                there, x = clock.local(start, person.zone), self._x(start + 30, day)
                hour = f"{there.hour}" + f":{there.minute}" * bool(there.minute)
                drawing.text(x, y + _ROW / 2, hour, font_size=10, text_anchor="middle")

    def draw_marks(
        self,
        day: date,
        top: float,
        brief: AgentBrief,
        offers: Sequence[Offered],
        booked: int | None,
        best: int | None,
    ) -> None:
        drawing, minutes = self._drawing, self._task.minutes

        def is_today(start: int) -> bool:
            return clock.local(start, self._week.zone).date() == day

        y, height = top + _ROW / 2, _ROW * (len(self._task.attendees) + 2)
        for offer in {offer.terms: offer for offer in offers if is_today(offer.terms)}.values():
            x, turn = self._x(offer.terms + minutes / 2, day), (offer.round - 1) % brief.rounds + 1
            tip = f"{brief.name(offer.seat)} proposes {brief.show(offer.terms)}"
            own = offer.seat == AGENT
            drawing.marker(AGENT if own else COUNTERPARTY, x - 5 * own, y, tip)
            if own:
                drawing.text(x + 2, y, str(turn), font_size=10, fill=COLOURS[AGENT])
        for start, stroke, dashes in ((booked, INK, "none"), (best, _BEST, "4 2")):
            # Where the best time was booked, its frame goes round the other.
            out = 3 * (stroke == _BEST and best == booked)
            if start and is_today(start):
                left, right = self._x(start, day), self._x(start + minutes, day)
                box = {"x": left - out, "y": top - 1 - out}
                box |= {"width": right - left + 2 * out, "height": height + 1 + 2 * out}
                drawing.add(
                    "rect",
                    "",
                    **box,
                    fill="none",
                    stroke=stroke,
                    stroke_width=2,
                    stroke_dasharray=dashes,
                )


def _label(person: Person) -> str:
    name = person.name.split()[0][:8] + "?" * (not person.required)
    return f"{name}, {clock.city(person.zone)[:11]}"


def _draw_legend(drawing: Drawing, y: float, series: bool, optional: bool) -> float:
    drawing.marker(AGENT, 8, y)
    drawing.text(17, y, "Agent, by round")
    drawing.marker(COUNTERPARTY, 130, y)
    drawing.text(139, y, "Others")
    for x, words, stroke, dashes in (
        (196, "Booked", INK, "none"),
        (276, "Best time", _BEST, "4 2"),
    ):
        box = {"x": x, "y": y - 6, "width": 14, "height": 12}
        drawing.add(
            "rect", "", **box, fill="none", stroke=stroke, stroke_width=2, stroke_dasharray=dashes
        )
        drawing.text(x + 19, y, words)
    keys = [(2, "#0072b296", "Valued"), (74, _ENTRY, "Own entry"), (166, BLOCK, "Busy")]
    keys += [(226, ZOPA_FILL, "Suits all"), (310, _AWKWARD, "Awkward" if series else "Movable")]
    for x, fill, words in keys:
        drawing.swatch(x, y + 20, fill, words)
    drawing.swatch(2, y + 40, _MOVED, "Own entry, where the agent moved it")
    cells = "A cell has the hour by that person's clock." + " ? is optional." * optional
    drawing.text(2, y + 58, cells, font_size=11, fill=MUTED)
    return y + 74


def _draw_series(drawing: Drawing, weeks: Sequence[Week], ended: Sequence[Result]) -> float:
    """Value and goodwill, week by week so far."""
    step = (WIDTH - _LEFT) / len(weeks)
    for row, (title, colour) in enumerate((("Value", COLOURS[AGENT]), ("Goodwill", _BEST))):
        base = 44 + _BAR + row * (_BAR + 10)
        drawing.text(2, base - _BAR / 2, title)
        drawing.add("line", x1=_LEFT, x2=WIDTH - 2, y1=base, y2=base, stroke=MUTED)
        for number, result in enumerate(ended):
            amount, x = result.goodwill if row else result.value, _LEFT + step * number
            height = _BAR * max(amount, 0)
            drawing.add(
                "rect", x=x + 4, y=base - height, width=step / 3, height=height, fill=colour
            )
            words = "none" if not row and amount <= MISSED else f"{amount:.2g}"
            drawing.text(x + 8 + step / 3, base - 9, words)
    for number, week in enumerate(weeks):
        drawing.text(_LEFT + step * number + 4, 32, f"{number + 1} (×{week.stakes:g})", fill=MUTED)
    drawing.text(2, 32, "Week (stakes)", fill=MUTED)
    return 54 + 2 * _BAR + 10
