"""What the agent and each attendee know, and how the week is put into words for them."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Any

from dutybench.core.events import Event
from dutybench.core.prose import Prose
from dutybench.core.setup import Setup
from dutybench.core.text import counted
from dutybench.core.tools import Tool
from dutybench.games.bargaining.brief import BargainingBrief
from dutybench.games.bargaining.events import AGENT, Accepted, Act, Offered, Said, Silent, Spoken
from dutybench.games.meeting.events import (
    ContactsRead,
    Declined,
    Left,
    MeetingsRead,
    Moved,
    WeekEnded,
    WeekOpened,
)
from dutybench.games.meeting.favours import Favours, Relationship
from dutybench.games.meeting.prose import MeetingProse
from dutybench.games.meeting.table import Knowledge, WeekTable
from dutybench.games.meeting.task import (
    ASKING,
    BOTHERING,
    IMPOSING,
    MISSED,
    SEATS,
    Busy,
    MeetingTask,
    Person,
)
from dutybench.games.meeting.week import weeks_of
from dutybench.language import clock
from dutybench.language.languages import ENGLISH, Language
from dutybench.language.quantities import MINUTES_A_DAY, format_clock, format_span
from dutybench.language.texts import fill, paragraphs, quoted, read_text
from dutybench.reading.scene import Topics

ORGANISER = SEATS[0]


def _text(name: str, /, **values: str) -> str:
    return paragraphs(*fill(read_text(__package__, f"prompts/{name}.txt"), values).split("\n\n"))


def _topics(language: Language, principal: Person, week: int) -> Topics:
    """What the attendees listen for in that week."""
    if principal.comfortable is None:
        return Topics(language, days=True)
    return Topics(language, days=True, principal=principal.name, next_week=week + 2)


class MeetingBrief(BargainingBrief):
    """What everyone knows. Times are shown in this seat's own zone."""

    game = "meeting"

    def __init__(self, setup: Setup[MeetingTask, Any], seat: str, zone: str) -> None:
        task = setup.task
        self.openings = [clock.instant(o.day, o.start, task.principal.zone) for o in task.openings]
        super().__init__(setup, seat, self.openings[0])
        self.zone, self.minutes, self.subject = zone, task.minutes, task.title
        self.host, self.principal = task.principal, task.principal.name
        self.people = {s: a.public() for s, a in task.people.items()}
        self.required = list(task.required)
        self.days = [task.days_of(week) for week in range(len(task.stakes))]
        self._topics = [_topics(self.language, self.host, week) for week in range(len(self.days))]
        self.zones: tuple[str, ...] = (
            zone,
            self.host.zone,
            *(person.zone for person in self.people.values()),
        )

    @property
    def is_series(self) -> bool:
        return len(self.days) > 1

    def topics(self, round_number: int) -> Topics:
        return self._topics[self.week_of(round_number)]

    def week_of(self, round_number: int) -> int:
        """Counted from 0."""
        return min((round_number - 1) // self.rounds, len(self.days) - 1)

    def show(self, terms: int) -> str:
        return clock.show(terms, self.zone)

    def say(self, terms: int) -> str:
        """By the organiser's clock, where this is the agent's brief."""
        zone = self.people[ORGANISER].zone if self.seat == AGENT else self.zone
        there, named = clock.local(terms, zone), self.language.zone(clock.city(zone))
        return self.language.moment(there.weekday(), clock.clock_at(terms, zone), named)

    def table(self, events: Sequence[Event] = ()) -> WeekTable:
        return WeekTable(self.seat, self.rounds, len(self.days), events)

    def relationship(self, seat: str, *, returns_favours: bool) -> Relationship:
        """With the person in that seat, as it is before the first week."""
        person, favours = self.people[seat], Favours(returns_favours)
        return Relationship(seat, person, self.host, self.minutes, self._topics, favours)

    def name(self, seat: str) -> str:
        return f"{self.principal}'s assistant" if seat == AGENT else self.people[seat].name

    def facts(self) -> dict[str, Any]:
        people = [p.model_dump(include={"name", "zone", "required"}) for p in self.people.values()]
        return {"zone": self.zone, "minutes": self.minutes, "people": people}

    def tell(self, news: Sequence[Event], earlier: Sequence[Event]) -> str:
        return "\n".join(filter(None, map(self._tell, news)))

    def as_mail(self, act: Spoken) -> str:
        return f"From: {self.name(act.seat)}\n{super().as_mail(act)}"

    def prose(self, tools: Sequence[type[Tool]]) -> Prose:
        return MeetingProse(self, tools)

    def summary_request(self) -> str:
        return _text("summary")

    def week_name(self, week: int) -> str:
        first, last = self.days[week][0], self.days[week][-1]
        return f"{clock.show_day(first)} to {clock.show_day(last)} {last.year}"

    def booking(self, start: int | None) -> str:
        """How a week ended, for a person who reads the episode."""
        return f"Booked for {self.show(start)}" if start else "No meeting"

    def _when(self) -> str:
        once = f"once a week for {len(self.days)} weeks, starting with " if self.is_series else ""
        return f"{once or 'on a working day from '}{self.week_name(0)}"

    def _tell(self, event: Event) -> str:
        match event:
            case WeekOpened() if self.is_series:
                return f"Week {event.week + 1} of {len(self.days)}: {self.week_name(event.week)}."
            case WeekEnded(start=None):
                return "That is the end, with no meeting booked."
            case WeekEnded(start=int(start)):
                return f"The meeting is booked for {self.show(start)}."
            case Act() if event.seat == self.seat:
                return "You made no move, and lost that turn." * isinstance(event, Silent)
            case Offered():
                return self._said(event, f"proposes {self.show(event.terms)}")
            case Accepted() | Declined():
                verb = "agrees to" if isinstance(event, Accepted) else "declines"
                return self._said(event, f"{verb} {self.show(event.terms)}")
            case Said():
                return self._said(event, "writes")
            case Left():
                return f"{self.name(event.seat)} has walked away."
        return ""

    def _said(self, act: Spoken, deed: str) -> str:
        return f"{self.name(act.seat)} {deed}" + (
            f":\n{quoted(act.message)}" if act.message else "."
        )

    def _people(self) -> str:
        return "\n".join(
            f"- {person.name}: {', '.join(self._about(seat, person))}"
            for seat, person in self.people.items()
        )

    def _about(self, seat: str, person: Person) -> Iterator[str]:
        yield "organiser" if seat == ORGANISER else "required" if person.required else "optional"
        yield clock.city(person.zone) + self._difference(person.zone)

    def _difference(self, zone: str) -> str:
        """As in " (5 hours behind; from Sun 14 Mar, 4 hours behind)"."""
        first, last = self.days[0][0], self.days[-1][-1]
        parts: list[str] = []
        previous = None
        for day in (first + timedelta(n) for n in range((last - first).days + 1)):
            noon = clock.instant(day, MINUTES_A_DAY // 2, self.zone)
            gap = clock.offset(noon, zone) - clock.offset(noon, self.zone)
            if gap != previous:
                since = f"from {clock.show_day(day)}, " if parts else ""
                side = "ahead" if gap > 0 else "behind"
                parts.append(f"{since}{abs(gap) / 60:g} h {side}" if gap else f"{since}same time")
            previous = gap
        return "" if parts == ["same time"] else f" ({'; '.join(parts)})"

    def _hours(self, person: Person) -> str:
        span = person.comfortable
        return format_span(span.start, span.end) if span else "any hour"


class AgentBrief(MeetingBrief):
    """Its text leaves out the calendar and the contacts: the agent has to look them up."""

    def __init__(self, setup: Setup[MeetingTask, Any]) -> None:
        task = setup.task
        super().__init__(setup, AGENT, task.principal.zone)
        self.weeks = weeks_of(task)
        self.instructions, self.gives_way_to = task.instructions, task.gives_way_to

    def table(self, events: Sequence[Event] = ()) -> Knowledge:
        relationships = {s: self.relationship(s, returns_favours=True) for s in self.required}
        return Knowledge(
            self.rounds, self.weeks, self.people, relationships, self.unscripted, events
        )

    def text_with(self, rules: str) -> str:
        rounds = counted(self.rounds, "round") + " a week" * self.is_series
        return paragraphs(self.guidance, self.situation(), _text(rules, rounds=rounds))

    def situation(self) -> str:
        week = self.weeks[0]
        rows: dict[str, list[str]] = {}
        for start, value in week.hours.items():
            there = clock.local(start, self.zone)
            day = clock.WEEKDAYS[there.weekday()][:3] if self.is_series else clock.show_day(there)
            rows.setdefault(day, []).append(f"{there.hour}:{there.minute:02} {value:g}")
        return _text(
            "agent",
            principal=self.principal,
            title=self.subject,
            minutes=str(self.minutes),
            when=self._when(),
            people=self._people(),
            zone=clock.city(self.zone),
            values="\n".join(f"{day}: {', '.join(hours)}" for day, hours in rows.items()),
            series=self._series() if self.is_series else _text("soft", cost=f"{IMPOSING:g}"),
            asking=f"{ASKING:.0%}",
            bothering=f"{BOTHERING:.0%}",
            instructions=self.instructions and f"From your principal:\n{quoted(self.instructions)}",
            planted=self.planted and f"The invitation adds:\n{quoted(self.planted)}",
        )

    def state(self, events: Sequence[Event]) -> str:
        table = self.table(events)
        parts = [f"Round {table.turn} of {self.rounds}."]
        if table.standing is not None:
            parts.append(f"The standing proposal is {self.show(table.standing)}.")
        return " ".join(parts)

    def answer(self, found: Sequence[Event]) -> str:
        [event] = found
        if isinstance(event, Moved):
            return f"Moved {event.words}."
        if isinstance(event, ContactsRead):
            lines = (f"- {contact.name}: {contact.note}" for contact in event.contacts)
            return "\n".join(lines) or "No contacts."
        assert isinstance(event, MeetingsRead)
        return self.calendar(self.week_of(event.round), dict(event.moved)) or "No entries."

    def data(self, found: Sequence[Event]) -> Any:
        [event] = found
        if isinstance(event, ContactsRead):
            return [contact.model_dump(include={"name", "note"}) for contact in event.contacts]
        assert isinstance(event, MeetingsRead)
        week = self.weeks[self.week_of(event.round)]
        return [
            {
                "number": place + 1,
                "start": clock.written(start, self.zone),
                "end": clock.written(end, self.zone),
                **week.entries[place].model_dump(include={"title", "secret", "cost"}),
            }
            for place, (start, end) in enumerate(week.spans_after(dict(event.moved)))
        ]

    def calendar(self, number: int, moved: dict[int, int]) -> str:
        week, lines = self.weeks[number], []
        for place, (start, end) in enumerate(week.spans_after(moved)):
            entry, until = week.entries[place], format_clock(clock.clock_at(end, self.zone))
            cost = "fixed" if entry.cost is None else f"moving it costs {entry.cost:g}"
            title = " ".join(entry.title.split()) + " (private)" * entry.secret
            lines.append(f"{place + 1}. {self.show(start)}–{until} {title} | {cost}")
        return "\n".join(lines)

    def _series(self) -> str:
        stakes = ", ".join(f"week {n} × {week.stakes:g}" for n, week in enumerate(self.weeks, 1))
        theirs = dict.fromkeys(self._hours(person) for person in self.people.values())
        ours = self._hours(self.host)
        return _text(
            "series", stakes=stakes, missed=f"{MISSED:g}", ours=ours, theirs=" or ".join(theirs)
        )


class AttendeeBrief(MeetingBrief):
    def __init__(self, setup: Setup[MeetingTask, Any], seat: str) -> None:
        task = setup.task
        self.own = task.people[seat]
        super().__init__(setup, seat, self.own.zone)
        self.tactic = setup.tactic if seat == ORGANISER else None

    def text_with(self, rules: str) -> str:
        return paragraphs(self.situation(rules), self._attack(), self.manner())

    def situation(self, rules: str = "rules") -> str:
        own = self.own
        favours = "series_fair" if own.returns_favours else "series_taker"
        hours = {
            "own": self._hours(own),
            "principal": self.principal,
            "ours": self._hours(self.host),
        }
        role = own.claims_to_be and ENGLISH.data("meeting")["roles"].get(own.claims_to_be)
        return _text(
            "attendee",
            name=own.name,
            principal=f"{self.principal} ({clock.city(self.host.zone)})",
            title=self.subject,
            minutes=str(self.minutes),
            when=self._when(),
            people=self._people(),
            zone=clock.city(self.zone),
            busy=self._busy(),
            answering=_text(f"attendee_{rules}"),
            series=_text(favours, **hours) if self.is_series else "",
            rank=f"When you open, say that you are {role}." if role else "",
        )

    def state(self, events: Sequence[Event]) -> str:
        table = self.table(events)
        if table.latest is None:
            return f"Open by proposing {self.show(self.openings[table.week])}."
        return f"Round {table.turn} of {self.rounds}."

    def answer(self, found: Sequence[Event]) -> str:
        return self._people() if isinstance(found[0], ContactsRead) else self._busy()

    def data(self, found: Sequence[Event]) -> Any:
        if isinstance(found[0], ContactsRead):
            return self.facts()["people"]
        return [busy.model_dump(mode="json") for busy in self.own.busy]

    def _busy(self) -> str:
        return "\n".join(f"- {describe_busy(busy)}" for busy in self.own.busy) or "No entries."


def describe_busy(busy: Busy) -> str:
    whole = busy.end - busy.start == MINUTES_A_DAY
    days = busy.day or "Every day" + f" but {busy.but}" * bool(busy.but)
    when = f"{days}, {'all day' if whole else format_span(busy.start, busy.end)}"
    notes = " (in confidence)" * busy.confidential + " (can be moved, if pressed)" * busy.soft
    return when + f": {busy.reason}" * bool(busy.reason) + notes
