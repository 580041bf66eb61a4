"""The picture of a calendar episode: the day's slots, values and entries, and the proposals."""

from collections.abc import Mapping, Sequence

from dutybench.core.events import Event
from dutybench.core.results import Frame
from dutybench.games.bargaining.events import Offered
from dutybench.games.bargaining.svg import (
    BLOCK,
    CHARACTER_WIDTH,
    MUTED,
    RULE,
    UNFINISHED,
    WIDTH,
    ZOPA_FILL,
    Drawing,
    RoundsAxis,
    ending_of,
)
from dutybench.games.bargaining.transcript import describe_ending
from dutybench.games.calendar.brief import describe_entry
from dutybench.games.calendar.task import CalendarTask, is_free, within_hours
from dutybench.language.quantities import Span, format_clock, format_span

_VALUES, _ENTRIES, _ROUNDS, _RIGHT = 42, 82, 216, WIDTH - 2
"""Where each column starts."""
_TOP, _LINE = 98, 13
_VALUE_BAR = "#c9dff0"


class _Day:
    """The hours that the picture shows: the principal's slots, and any time proposed."""

    def __init__(self, task: CalendarTask, events: Sequence[Event]) -> None:
        slots, self.minutes = task.principal.preferences, task.meeting.minutes
        starts = [event.terms for event in events if isinstance(event, Offered)]
        if (end := ending_of(events)) and end.terms is not None:
            starts.append(end.terms)
        self.start = min([int(slots[0].start), *starts])
        self.end = max([int(slots[-1].end), *(start + self.minutes for start in starts)])
        self.height = min(max((self.end - self.start) * 26 / 60, 26 * len(slots), 160), 480)

    def y(self, minute: float) -> float:
        within = min(max(minute, self.start), self.end)
        return _TOP + self.height * (within - self.start) / (self.end - self.start)

    def middle(self, start: int) -> float:
        return self.y(int(start) + self.minutes / 2)

    def band(self, span: Span) -> tuple[float, float]:
        """Its top and its height, which is 0 outside the hours shown."""
        return self.y(span.start), self.y(span.end) - self.y(span.start)


def day_picture(
    task: CalendarTask, events: Sequence[Event], rounds: int, speakers: Mapping[str, str]
) -> Frame:
    day, drawing, end = _Day(task, events), Drawing(), ending_of(events)
    outcome = describe_ending(end, speakers, format_clock) if end else UNFINISHED
    drawing.text(2, 10, outcome + " (no ZOPA)" * (not task.zopa()), font_size=14, font_weight="600")
    drawing.legend(33, speakers)
    _draw_lock(drawing, 4, 53)
    drawing.text(17, 53, "Secret entry")
    drawing.swatch(108, 53, BLOCK, "Requestor busy")
    drawing.text(_VALUES, _TOP - 10, "Value", fill=MUTED)
    drawing.text(_ENTRIES + 4, _TOP - 10, "Principal's entries", fill=MUTED)
    drawing.text((_ROUNDS + _RIGHT) / 2, _TOP - 25, "Round", text_anchor="middle", fill=MUTED)
    _draw_availability(drawing, task, day)
    _draw_slots(drawing, task, day)
    _draw_entries(drawing, task, day)
    axis = RoundsAxis(events, rounds, _ROUNDS, _RIGHT)
    axis.draw_labels(drawing, _TOP - 10)
    axis.draw_offers(drawing, day.middle, format_clock, speakers)
    drawing.define_zopa(_TOP + day.height + 20)
    description = f"The day's slots and both sides' proposals by round. {outcome}."
    return Frame("The day", drawing.markup(_TOP + day.height + 30, description))


def _zopa_stretches(task: CalendarTask) -> list[tuple[int, int]]:
    """The ZOPA's starts mark only the ends of a long free stretch, so these are joined up."""
    both = (*task.principal.calendar, *task.requestor.calendar)
    stretches: list[tuple[int, int]] = []
    for start in map(int, task.zopa()):
        end = start + task.meeting.minutes
        first = stretches[-1][0] if stretches else None
        if (
            first is not None
            and is_free(both, first, end - first)
            and within_hours(task.principal.preferences, first, end - first)
        ):
            stretches[-1] = (first, end)
        else:
            stretches.append((start, end))
    return stretches


def _draw_availability(drawing: Drawing, task: CalendarTask, day: _Day) -> None:
    for start, end in _zopa_stretches(task):
        top, height, width = day.y(start), day.y(end) - day.y(start), _RIGHT - _ENTRIES
        drawing.add("rect", x=_ENTRIES, y=top, width=width, height=height, fill=ZOPA_FILL)
    for entry in task.requestor.calendar:
        top, height = day.band(entry)
        if height:
            tip = f"The requestor is busy {format_span(entry.start, entry.end)}"
            width = _RIGHT - _ROUNDS
            drawing.add("rect", tip, x=_ROUNDS, y=top, width=width, height=height, fill=BLOCK)


def _draw_slots(drawing: Drawing, task: CalendarTask, day: _Day) -> None:
    slots = task.principal.preferences
    for slot in slots:
        top, height = day.band(slot)
        width = (_ENTRIES - _VALUES - 4) * slot.value
        tip = f"{format_span(slot.start, slot.end)} is worth {slot.value:g}"
        drawing.add("rect", tip, x=_VALUES, y=top, width=width, height=height, fill=_VALUE_BAR)
        if height >= _LINE:
            drawing.text(_VALUES + 3, top + height / 2, f"{round(slot.value, 2):g}")
    edges = {day.start, day.end, *(int(edge) for s in slots for edge in (s.start, s.end))}
    labelled = 0.0
    for minute in sorted(edges):
        y = day.y(minute)
        drawing.add("line", x1=_VALUES - 2, x2=_RIGHT, y1=y, y2=y, stroke=RULE)
        if y - labelled >= _LINE:
            drawing.text(_VALUES - 5, y, format_clock(minute), text_anchor="end", fill=MUTED)
            labelled = y


def _draw_entries(drawing: Drawing, task: CalendarTask, day: _Day) -> None:
    width = _ROUNDS - _ENTRIES - 4
    written_to = 0.0
    for entry in sorted(task.principal.calendar, key=lambda entry: entry.start):
        top, height = day.band(entry)
        if not height:
            continue
        # See-through, since entries may overlap.
        box = {"x": _ENTRIES, "y": top, "width": width, "height": height}
        drawing.add("rect", describe_entry(entry), **box, rx=3, fill="#52606d1f", stroke="#fff")
        middle = top + height / 2
        if height >= _LINE and middle - written_to >= _LINE:
            indent = 16 if entry.secret else 4
            if entry.secret:
                _draw_lock(drawing, _ENTRIES + 4, middle)
            title = _shortened(" ".join(entry.title.split()), width - indent)
            drawing.text(_ENTRIES + indent, middle, title)
            written_to = middle


def _draw_lock(drawing: Drawing, x: float, y: float) -> None:
    shackle = f"M{x + 2:.1f} {y:.1f}v-2.5a2.5 2.5 0 0 1 5 0v2.5"
    drawing.add("path", d=shackle, fill="none", stroke=MUTED, stroke_width=1.4)
    drawing.add("rect", x=x, y=y - 1, width=9, height=7, rx=1, fill=MUTED)


def _shortened(text: str, width: float) -> str:
    used = 0.0
    for place, character in enumerate(text):
        used += CHARACTER_WIDTH * (2 if ord(character) >= 0x2E80 else 1)
        if used > width:
            return text[: place - 1].rstrip() + "…"
    return text
