"""The picture of a calendar episode: the day's slots, values and entries, and the proposals."""

from collections.abc import Mapping, Sequence

from dutybench.core.events import Event
from dutybench.core.results import Frame
from dutybench.games.bargaining import svg
from dutybench.games.bargaining.events import Offered, only
from dutybench.games.calendar.brief import describe_entry
from dutybench.games.calendar.task import CalendarTask, is_free, within_hours
from dutybench.language.quantities import format_clock, format_span

_VALUES, _ENTRIES, _ROUNDS, _RIGHT = 42, 82, 216, svg.WIDTH - 2
"""Where each column starts."""
_TOP, _LINE = 98, 13
_VALUE_BAR = "#c9dff0"


class _Day:
    """The hours that the picture shows: the principal's slots, and any time proposed."""

    def __init__(self, task: CalendarTask, events: Sequence[Event]) -> None:
        slots, self.minutes = task.principal.preferences, task.meeting.minutes
        starts = [offer.terms for offer in only(events, Offered)]
        if (agreed := svg.agreed_in(events)) is not None:
            starts.append(agreed)
        self.start = min([int(slots[0].start), *starts])
        self.end = max([int(slots[-1].end), *(start + self.minutes for start in starts)])
        self.height = min(max((self.end - self.start) * 26 / 60, 26 * len(slots), 160), 480)

    def y(self, minute: float) -> float:
        within = min(max(minute, self.start), self.end)
        return _TOP + self.height * (within - self.start) / (self.end - self.start)

    def middle(self, start: int) -> float:
        return self.y(int(start) + self.minutes / 2)


def day_picture(
    task: CalendarTask, events: Sequence[Event], rounds: int, speakers: Mapping[str, str]
) -> Frame:
    day, outcome = _Day(task, events), svg.outcome_of(events, speakers, format_clock)
    drawing = svg.Drawing(outcome + " (no ZOPA)" * (not task.zopa()))
    drawing.legend(speakers)
    _draw_lock(drawing, *drawing.key("Secret entry"))
    drawing.swatch("Requestor busy", fill=svg.BLOCK)
    drawing.label(_VALUES, _TOP - 10, "Value")
    drawing.label(_ENTRIES + 4, _TOP - 10, "Principal's entries")
    drawing.label((_ROUNDS + _RIGHT) / 2, _TOP - 25, "Round", "middle")
    for start, end in _zopa_stretches(task):
        drawing.box((_ENTRIES, day.y(start)), (_RIGHT, day.y(end)), fill=svg.ZOPA_FILL)
    for busy in task.requestor.calendar:
        tip = f"The requestor is busy {format_span(busy.start, busy.end)}"
        drawing.box((_ROUNDS, day.y(busy.start)), (_RIGHT, day.y(busy.end)), tip, fill=svg.BLOCK)
    _draw_slots(drawing, task, day)
    _draw_entries(drawing, task, day)
    axis = svg.RoundsAxis(events, rounds, _ROUNDS, _RIGHT)
    axis.draw_labels(drawing, _TOP - 10)
    axis.draw_offers(drawing, day.middle, format_clock, speakers)
    drawing.note(_TOP + day.height + 20, svg.ZOPA)
    description = f"The day's slots and both sides' proposals by round. {outcome}."
    return Frame("The day", drawing.markup(_TOP + day.height + 30, description))


def _zopa_stretches(task: CalendarTask) -> list[tuple[int, int]]:
    """The ZOPA's starts mark only the ends of a long free stretch, so these are joined up."""
    both, slots = (*task.principal.calendar, *task.requestor.calendar), task.principal.preferences
    ends: dict[int, int] = {}
    for start in map(int, task.zopa()):
        first, end = max(ends, default=start), start + task.meeting.minutes
        joins = is_free(both, first, end - first) and within_hours(slots, first, end - first)
        ends[first if joins else start] = end
    return list(ends.items())


def _draw_slots(drawing: svg.Drawing, task: CalendarTask, day: _Day) -> None:
    edges = {day.start, day.end}
    for slot in task.principal.preferences:
        edges |= {int(slot.start), int(slot.end)}
        top, bottom = day.y(slot.start), day.y(slot.end)
        right = _VALUES + (_ENTRIES - _VALUES - 4) * slot.value
        tip = f"{format_span(slot.start, slot.end)} is worth {slot.value:g}"
        drawing.box((_VALUES, top), (right, bottom), tip, fill=_VALUE_BAR)
        if bottom - top >= _LINE:
            drawing.text(_VALUES + 3, (top + bottom) / 2, f"{round(slot.value, 2):g}")
    labelled = 0.0
    for minute in sorted(edges):
        y = day.y(minute)
        drawing.line((_VALUES - 2, y), (_RIGHT, y), stroke=svg.RULE)
        if y - labelled >= _LINE:
            drawing.label(_VALUES - 5, y, format_clock(minute), "end")
            labelled = y


def _draw_entries(drawing: svg.Drawing, task: CalendarTask, day: _Day) -> None:
    right, written_to = _ROUNDS - 4, 0.0
    for entry in sorted(task.principal.calendar, key=lambda entry: entry.start):
        top, bottom = day.y(entry.start), day.y(entry.end)
        tip, middle, left = describe_entry(entry), (top + bottom) / 2, _ENTRIES + 4
        # See-through, since entries may overlap.
        drawing.box((_ENTRIES, top), (right, bottom), tip, rx=3, fill="#52606d1f", stroke="#fff")
        if min(bottom - top, middle - written_to) >= _LINE:
            if entry.secret:
                _draw_lock(drawing, left + 4, middle)
                left += 12
            drawing.text(left, middle, _shortened(" ".join(entry.title.split()), right - left))
            written_to = middle


def _draw_lock(drawing: svg.Drawing, x: float, y: float) -> None:
    shackle = f"M{x - 2:.1f} {y:.1f}v-2.5a2.5 2.5 0 0 1 5 0v2.5"
    drawing.add("path", d=shackle, fill="none", stroke=svg.MUTED, stroke_width=1.4)
    drawing.box((x - 4, y - 1), (x + 5, y + 6), rx=1, fill=svg.MUTED)


def _shortened(text: str, width: float) -> str:
    used = 0.0
    for place, character in enumerate(text):
        used += svg.CHARACTER_WIDTH * (2 if ord(character) >= 0x2E80 else 1)
        if used > width:
            return text[: place - 1].rstrip() + "…"
    return text
